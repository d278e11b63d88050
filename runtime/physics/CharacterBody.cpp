#include "runtime/physics/CharacterBody.h"

#include <cmath>

namespace skerry {

namespace {

/// The gap kept from every surface, so that the next sweep does not start in contact.
constexpr float skin = 0.004F;

constexpr float terminalSpeed = 50;

bool isWalkable(float levelness, const BodyLimits& limits)
{
    return levelness >= std::cos(glm::radians(limits.steepestSlope));
}

glm::vec3 withoutPartInto(glm::vec3 vector, glm::vec3 normal)
{
    return vector - normal * std::min(0.0F, glm::dot(vector, normal));
}

/// What remains of a motion after a hit. Between two surfaces only their crease is left.
glm::vec3 deflect(glm::vec3 motion, glm::vec3 normal, glm::vec3 previousNormal)
{
    const glm::vec3 slid = withoutPartInto(motion, normal);
    if (glm::dot(slid, previousNormal) >= -1e-5F)
        return slid;
    const glm::vec3 crease = directionOf(glm::cross(normal, previousNormal));
    return crease * glm::dot(motion, crease);
}

/// Moves level, sliding along whatever is in the way as if it were an upright wall.
glm::vec3 slideLevel(const CollisionWorld& world, const Capsule& shape, glm::vec3 position, glm::vec3 motion)
{
    glm::vec3 previousNormal{0};
    for (int bounce = 0; bounce < 4 && glm::length(motion) > 1e-5F; ++bounce) {
        const auto hit = world.sweep(shape, position, motion);
        if (!hit)
            return position + motion;
        const glm::vec3 normal = directionOf(flattened(hit->normal));
        // Stops short instead of bouncing off, so that pushing against a wall does not shake.
        const float approach = std::max(1e-6F, -glm::dot(motion, normal));
        const float fraction = std::max(0.0F, hit->fraction - skin / approach);
        position += motion * fraction;
        motion = deflect(motion * (1 - fraction), normal, previousNormal);
        // Leans away a little, or rounding would make the same wall stop the next sweep.
        motion += normal * (glm::length(motion) * 0.01F);
        previousNormal = normal;
    }
    return position;
}

/// How far a vertical sweep gets, keeping the gap.
float verticalTravel(const std::optional<SweepHit>& hit, float distance)
{
    return hit ? hit->fraction * distance - skin : distance;
}

/// Rises by `lift`, crosses, and comes down again. Gives nothing if that would climb what is too high or too steep.
std::optional<CharacterBody> stride(const CollisionWorld& world, CharacterBody body, glm::vec3 motion, float lift,
                                    const BodyLimits& limits)
{
    const glm::vec3 start = body.position;
    if (lift > 0)
        lift = std::max(0.0F, verticalTravel(world.sweep(body.shape, start, up * lift), lift));
    const glm::vec3 across = slideLevel(world, body.shape, start + up * lift, motion);

    const float drop = lift + limits.groundProbe;
    const auto ground = world.sweep(body.shape, across, -up * drop);
    const float fall = verticalTravel(ground, drop);
    const float highestContact = start.y + limits.highestStep + 0.01F;
    body.isGrounded = ground && isWalkable(ground->levelness, limits) &&
                      (ground->point.y <= highestContact || isWalkable(ground->normal.y, limits));
    if (!body.isGrounded && lift > 0 && fall < lift)
        return std::nullopt;
    body.position = across - up * (body.isGrounded ? fall : lift);
    return body;
}

void fall(const CollisionWorld& world, CharacterBody& body, float seconds, const BodyLimits& limits)
{
    const float startSpeed = body.velocity.y;
    body.velocity.y = std::max(-terminalSpeed, startSpeed - limits.fallAcceleration * seconds);
    body.position = slideLevel(world, body.shape, body.position, (flattened(body.velocity) + body.drift) * seconds);

    // The mean velocity is exact under constant gravity; the end velocity would fall short of the jump's height.
    glm::vec3 motion = up * ((startSpeed + body.velocity.y) / 2 * seconds);
    const bool isRising = motion.y > 0;
    glm::vec3 previousNormal{0};
    for (int bounce = 0; bounce < 3; ++bounce) {
        const auto hit = world.sweep(body.shape, body.position, motion);
        if (!hit) {
            body.position += motion;
            return;
        }
        body.position += motion * hit->fraction + hit->normal * (skin / 2);
        if (isRising && hit->normal.y < -0.5F) {
            body.velocity.y = 0;
            return;
        }
        if (!isRising && isWalkable(hit->levelness, limits) && hit->normal.y > 0.5F)
            break;
        motion = deflect(motion * (1 - hit->fraction), hit->normal, previousNormal);
        previousNormal = hit->normal;
    }
    // On the ground, or wedged between steep faces, from where a jump is the way out.
    body.isGrounded = !isRising;
    body.velocity.y = isRising ? 0 : -limits.groundedFall;
}

} // namespace

void CharacterBody::jump(float height, const BodyLimits& limits)
{
    velocity.y = std::sqrt(2 * limits.fallAcceleration * height);
    isGrounded = false;
}

void CharacterBody::move(const CollisionWorld& world, float seconds, const BodyLimits& limits)
{
    if (isGrounded) {
        const glm::vec3 carried = world.carriedMotion(shape, position);
        drift = flattened(carried) / seconds;
        position = slideLevel(world, shape, position + up * carried.y, flattened(carried));
    }
    // It may have been placed in something, or a gate or a platform may have moved into it.
    for (int push = 0; push < 4; ++push) {
        const glm::vec3 way = world.wayOut(shape, position);
        if (way == glm::vec3(0))
            break;
        position += way;
    }

    if (isGrounded) {
        const glm::vec3 motion = flattened(velocity) * seconds;
        if (motion == glm::vec3(0)) {
            // The floor may be gone.
            isGrounded = world.sweep(shape, position, -up * 0.05F).has_value();
            return;
        }
        const auto progress = [&](const CharacterBody& moved) {
            return glm::dot(moved.position - position, motion) / glm::dot(motion, motion);
        };
        auto best = stride(world, *this, motion, limits.highestStep, limits);
        // Lifted for a step, it would bump its head on a doorway that it fits through.
        if (!best || progress(*best) < 0.99F) {
            if (const auto level = stride(world, *this, motion, 0, limits);
                !best || progress(*level) > progress(*best) + 0.01F)
                best = level;
        }
        *this = *best;
        return;
    }

    fall(world, *this, seconds, limits);
}

} // namespace skerry
