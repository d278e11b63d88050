#pragma once

#include <QStringList>

namespace skerry {

/// All that a character can be seen to do. Each has a clip, or falls back on another's.
enum class Motion : uint8_t {
    Idle,
    Walk,
    Run,
    Sprint,
    Back,
    StrafeLeft,
    StrafeRight,
    Crouch,
    Sneak,
    Jump,
    Fall,
    Land,
    Draw,
    Release,
    Aim,
    Shoot,
    AimRifle,
    ShootRifle,
    Reload,
    Strike,
    Throw,
    Hurt,
    Die,
    Rise
};

inline constexpr size_t motionCount = static_cast<size_t>(Motion::Rise) + 1;

QStringList motionNames();

/// Which clip plays, and how far it has got. The pose itself is presentation.
struct ClipTime {
    Motion motion = Motion::Idle;
    float cycles = 0; ///< 1 is once through the clip.

    void fields(auto& archive) { archive(motion, cycles); }
};

} // namespace skerry
