#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Works every character's hands and weapon by its intent, whatever its role. Runs between deciding and moving.
class Fighting : public System {
public:
    static constexpr auto name = "fighting";

    void tick(World& world) override;
};

} // namespace skerry
