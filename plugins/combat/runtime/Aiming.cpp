#include "plugins/combat/runtime/Aiming.h"

namespace skerry {

float inaccuracyOf(const Actor& actor, const Weapon& weapon)
{
    const Trigger& hand = actor.trigger;
    const float radius =
        (weapon.baseInaccuracy() + hand.bloom + hand.sway) * hand.steadiness * (1 - actor.gear.effects.accuracy);
    return std::min(radius, weapon.aimDistance * 0.7F);
}

void steadyAim(Actor& actor, const Weapon& weapon, const MovementTraits& traits)
{
    constexpr float easing = 0.2F;
    const auto ease = [](float& value, float target) {
        value = std::abs(value - target) < 1e-4F ? target : glm::mix(value, target, easing);
    };
    Trigger& hand = actor.trigger;
    const float effort = glm::length(flattened(actor.body.velocity)) / std::max(traits.speed, 0.1F);
    ease(hand.sway, weapon.moveSpread * std::min(effort, 2.0F) + (actor.body.isGrounded ? 0 : weapon.airSpread));
    ease(hand.steadiness, (actor.isCrouched ? weapon.crouchFactor : 1) * (actor.intent.aim ? weapon.aimFactor : 1));
    hand.bloom = std::max(0.0F, hand.bloom - weapon.recovery * tickSeconds);
}

float spreadOf(const Weapon& weapon, float inaccuracy)
{
    return inaccuracy / std::sqrt(weapon.aimDistance * weapon.aimDistance - inaccuracy * inaccuracy);
}

Ray scatter(const Ray& sight, const Weapon& weapon, float inaccuracy, Random& random)
{
    return {sight.origin, directionOf(sight.direction * weapon.aimDistance + random.inBall(inaccuracy))};
}

Ray sightOf(const World& world, const Actor& actor)
{
    if (actor.role == Role::Player)
        return {world.camera().position, forwardOf(world.camera().yaw, world.camera().pitch)};
    const glm::vec3 eye = actor.position() + up * (actor.body.shape.height * 0.85F);
    const glm::vec3 way = directionOf(actor.intent.aimAt - eye);
    return {eye, way == glm::vec3(0) ? forwardOf(actor.yaw) : way};
}

glm::vec3 muzzleOf(const World& world, const Actor& actor)
{
    const float height = actor.body.shape.height;
    const float arm = actor.body.shape.radius;
    const bool isAtEye = actor.role == Role::Player && world.camera().isFirstPerson;
    const glm::vec3 shoulder = isAtEye ? world.camera().position : actor.position() + up * (height * 0.66F);
    const glm::vec3 right = forwardOf(yawOf(actor.aimDirection) - pi / 2);
    const glm::vec3 below = isAtEye ? glm::cross(actor.aimDirection, right) * (arm * 0.35F) : glm::vec3(0);
    const glm::vec3 way = actor.aimDirection * (arm * 2) + right * (arm * 0.45F) + below;
    const Ray reach{shoulder, directionOf(way)};
    const auto wall = world.collision().raycast(reach, glm::length(way) + 0.02F, Block::Shots);
    return wall ? reach.at(std::max(0.0F, *wall - 0.02F)) : shoulder + way;
}

} // namespace skerry
