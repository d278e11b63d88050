#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Starts strikes by intent, holds the striker to them, and lands their blows. Runs between deciding and moving.
class Strikes : public System {
public:
    static constexpr auto name = "strikes";

    void tick(World& world) override;
};

} // namespace skerry
