#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Moves every character by its intent, whatever its role.
class Locomotion : public System {
public:
    static constexpr auto name = "locomotion";

    void tick(World& world) override;
};

} // namespace skerry
