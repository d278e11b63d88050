#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

namespace events {
inline constexpr QLatin1String jumped("jumped");
inline constexpr QLatin1String landed("landed");
} // namespace events

/// Moves every character by its intent, whatever its role.
class Locomotion : public System {
public:
    static constexpr auto name = "locomotion";

    void tick(World& world) override;
};

} // namespace skerry
