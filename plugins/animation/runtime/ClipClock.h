#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

namespace events {
inline constexpr QLatin1String footstep("footstep");
inline constexpr QLatin1String crouched("crouched");
inline constexpr QLatin1String rose("rose");
inline constexpr QLatin1String clipSound("clip_sound");
} // namespace events

/// The dead lie this long, and sink away during the last second.
inline constexpr int ticksLyingDead = 4 * ticksPerSecond;

/// How fast the clip of the whole body runs. `pace` is in body heights a second.
float cyclesPerSecondOf(Motion motion, float pace);

/// Chooses the clip of each character's body and runs its time, announces footsteps and the sounds of clips, and clears
/// away the dead. Hits and releases are left to whatever runs the deed.
class ClipClock : public System {
public:
    static constexpr auto name = "clip_clock";

    /// Characters further than this from the camera announce nothing, since nobody would hear it.
    static constexpr float earshot = 25;

    void tick(World& world) override;
    void readLevel(const World& /*world*/) override { m_cues.clear(); }
    /// Traits that were added in play may have other ids now.
    void restored(World& /*world*/) override { m_cues.clear(); }

private:
    void announceCues(World& world, const Actor& actor, Motion action, float from, float to);

    std::map<std::pair<TraitsId, Motion>, std::vector<ClipEvent>> m_cues;
};

} // namespace skerry
