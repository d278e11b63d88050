#include "plugins/animation/runtime/Gait.h"

namespace skerry {

namespace {

/// What a gait's clip is taken to be made for, in body heights: the ground covered in a second, and in one cycle.
glm::vec2 measuresOf(Motion gait)
{
    switch (gait) {
    case Motion::Walk:
        return {1, 0.62F};
    case Motion::Run:
        return {3.05F, 1.6F};
    case Motion::Sprint:
        return {4.7F, 2.08F};
    case Motion::Back:
        return {1.8F, 0.89F};
    case Motion::Sneak:
        return {0.83F, 0.52F};
    default:
        return {2, 1};
    }
}

/// Radians to the left of where it faces. A body that is free to turn only ever goes forward.
float driftOf(const Actor& actor)
{
    const bool isHeld = actor.isAiming || actor.intent.facing != glm::vec3(0);
    return isHeld ? wrapAngle(yawOf(actor.body.velocity) - actor.yaw) : 0;
}

Motion gaitOf(const Actor& actor, float pace)
{
    // The gait that is playing is favoured a little, so that none flickers at a boundary.
    const Motion was = actor.clip.motion;
    const auto margin = [was](Motion gait) { return was == gait ? 0.15F : 0.0F; };
    const float drift = driftOf(actor);
    if (std::abs(drift) > 2.2F - margin(Motion::Back))
        return Motion::Back;
    if (const Motion sideways = drift > 0 ? Motion::StrafeLeft : Motion::StrafeRight;
        std::abs(drift) > 1 - margin(sideways))
        return sideways;
    if (pace < 1.35F + margin(Motion::Walk))
        return Motion::Walk;
    return pace > (actor.intent.sprint ? 2.5F : 4.2F) - margin(Motion::Sprint) ? Motion::Sprint : Motion::Run;
}

} // namespace

Motion travelMotionOf(const Actor& actor, float height)
{
    const Motion was = actor.clip.motion;
    const bool wasFlying = was == Motion::Jump || was == Motion::Fall;
    const float climb = actor.body.velocity.y;
    // A step down is no fall.
    if (!actor.body.isGrounded && (wasFlying || climb > 1 || climb < -3.2F))
        return climb > (was == Motion::Jump ? -0.5F : 1) ? Motion::Jump : Motion::Fall;

    const float speed = groundSpeedOf(actor);
    if (actor.isCrouched)
        return speed < 0.2F ? Motion::Crouch : Motion::Sneak;
    if (speed < 1 && (wasFlying || (was == Motion::Land && actor.clip.cycles < 1)))
        return Motion::Land;
    return speed < 0.2F ? Motion::Idle : gaitOf(actor, speed / height);
}

Stride strideOf(Motion gait, float pace)
{
    constexpr float quickestCadence = 3.2F;
    const glm::vec2 measures = measuresOf(gait);
    // Slower than the clip, steps become shorter and fewer alike.
    const float reach = std::clamp(std::sqrt(pace / measures.x), 0.4F, 1.0F);
    return {reach, std::min(pace / (measures.y * reach), quickestCadence)};
}

float veerOf(const Actor& actor)
{
    const float drift = driftOf(actor);
    switch (actor.clip.motion) {
    case Motion::Back:
        return wrapAngle(drift - pi);
    case Motion::StrafeLeft:
        return drift - pi / 2;
    case Motion::StrafeRight:
        return drift + pi / 2;
    case Motion::Sneak:
        // It has no clip for going back, and plays its own in reverse.
        return std::clamp(std::abs(drift) > 2 ? wrapAngle(drift - pi) : drift, -1.2F, 1.2F);
    case Motion::Walk:
    case Motion::Run:
    case Motion::Sprint:
        return drift;
    default:
        return 0;
    }
}

} // namespace skerry
