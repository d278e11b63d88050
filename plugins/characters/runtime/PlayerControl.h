#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Turns the camera by the tick's actions, and gives the player an intent relative to it.
class PlayerControl : public System {
public:
    static constexpr auto name = "player_control";

    void tick(World& world) override;
};

} // namespace skerry
