#pragma once

#include "runtime/simulation/LookTraits.h"

namespace skerry {

/// Which of a model's clips plays each action.
class ClipMap {
public:
    /// Guesses from the clips' names, wherever `choices` names no clip that the rig has.
    ClipMap(const Rig& rig, std::span<const ClipChoice> choices);

    /// Null if the action has no clip of its own.
    const Clip* clipOf(Motion action) const { return m_clips[static_cast<size_t>(action)]; }

    /// The action itself if it has a clip, or else the nearest that has, or else Idle.
    Motion standInFor(Motion action) const;

private:
    std::array<const Clip*, motionCount> m_clips{};
};

/// By its whole name.
const Clip* findNamedClip(const Rig& rig, const QString& name);

/// Walking in any way or direction.
bool isGait(Motion motion);
/// Whether its clip repeats, rather than playing once and holding its last pose.
bool repeats(Motion motion);

} // namespace skerry
