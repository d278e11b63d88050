#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Gives the player an intent from the tick's actions, relative to the camera.
class PlayerControl : public System {
public:
    static constexpr auto name = "player_control";

    void tick(World& world) override;
};

} // namespace skerry
