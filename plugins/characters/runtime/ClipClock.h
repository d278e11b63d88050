#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

namespace events {
inline constexpr QLatin1String footstep("footstep");
} // namespace events

/// The dead lie this long, and sink away during the last second.
inline constexpr int ticksLyingDead = 4 * ticksPerSecond;

/// Chooses each character's clip and runs its time, emits footsteps, and clears away the dead.
class ClipClock : public System {
public:
    static constexpr auto name = "clip_clock";

    void tick(World& world) override;
};

} // namespace skerry
