#include "plugins/characters/runtime/Locomotion.h"

#include <algorithm>

namespace skerry {

namespace {

constexpr float groundAcceleration = 45;
constexpr float airAcceleration = 16;
constexpr float turnSeconds = 0.1F;
/// A critically damped spring, stepped implicitly.
void turnToward(Actor& actor, glm::vec3 direction)
{
    constexpr float rate = 2 / turnSeconds;
    constexpr float damping = (1 + rate * tickSeconds) * (1 + rate * tickSeconds);
    const float offset = direction == glm::vec3(0) ? 0 : wrapAngle(yawOf(direction) - actor.yaw);
    actor.turnSpeed = (actor.turnSpeed + rate * rate * offset * tickSeconds) / damping;
    if (std::abs(actor.turnSpeed) < 1e-4F)
        actor.turnSpeed = 0;
    actor.yaw = wrapAngle(actor.yaw + actor.turnSpeed * tickSeconds);
}

void accelerateToward(CharacterBody& body, glm::vec3 wanted)
{
    const glm::vec3 change = wanted - flattened(body.velocity);
    const float most = (body.isGrounded ? groundAcceleration : airAcceleration) * tickSeconds;
    if (glm::length(change) <= most)
        body.velocity = wanted + up * body.velocity.y;
    else
        body.velocity += directionOf(change) * most;
}

/// For each actor, the velocity that eases it out of the others. The bigger of two gives way less.
std::vector<glm::vec3> jostle(std::span<const Actor> actors)
{
    // Sorted along X, each has only a few neighbours to try.
    std::vector<std::pair<float, size_t>> leftEdges;
    for (size_t i = 0; i < actors.size(); ++i) {
        if (actors[i].isAlive())
            leftEdges.emplace_back(actors[i].position().x - actors[i].body.shape.radius, i);
    }
    std::ranges::sort(leftEdges);

    std::vector<glm::vec3> pushes(actors.size());
    for (auto first = leftEdges.begin(); first != leftEdges.end(); ++first) {
        const Actor& one = actors[first->second];
        const float rightEdge = first->first + 2 * one.body.shape.radius;
        for (auto second = first + 1; second != leftEdges.end() && second->first < rightEdge; ++second) {
            const Actor& other = actors[second->second];
            const float overlap = -one.gapTo(other);
            if (overlap <= 0.001F || !one.sharesHeightWith(other))
                continue;
            const glm::vec3 apart = directionOf(flattened(other.position() - one.position()));
            const glm::vec3 push =
                (apart == glm::vec3(0) ? glm::vec3(1, 0, 0) : apart) * std::min(overlap * 0.6F / tickSeconds, 18.0F);
            const float share = one.body.shape.height / (one.body.shape.height + other.body.shape.height);
            pushes[first->second] -= push * (1 - share);
            pushes[second->second] += push * share;
        }
    }
    return pushes;
}

void move(World& world, Actor& actor, glm::vec3 push)
{
    const CharacterTraits& traits = world.traitsOf(actor);
    const Intent intent = actor.isAlive() ? actor.intent : Intent();
    CharacterBody& body = actor.body;

    turnToward(actor, intent.facing == glm::vec3(0) ? intent.velocity : intent.facing);
    accelerateToward(body, intent.velocity);
    if (intent.jump && body.isGrounded && traits.jumpHeight > 0) {
        body.jump(traits.jumpHeight);
        world.announce({events::jumped, actor.id, actor.position(), traits.jumpSound});
    }

    const glm::vec3 velocity = body.velocity;
    body.velocity += push;
    body.move(world.collision(), tickSeconds);
    body.velocity = flattened(velocity) + up * body.velocity.y;
    if (body.isGrounded && velocity.y < -3)
        world.announce({events::landed, actor.id, actor.position(), traits.landSound});
}

} // namespace

void Locomotion::tick(World& world)
{
    const float lowestGround = world.collision().bounds().min.y;
    const std::vector<glm::vec3> pushes = jostle(world.actors());
    for (size_t i = 0; i < pushes.size(); ++i) {
        Actor& actor = world.actors()[i];
        const bool hasFallenOut = actor.health <= 0 && actor.position().y < lowestGround - 1;
        if (!actor.isDormant && !hasFallenOut && !actor.isMovedByCrowd)
            move(world, actor, pushes[i]);
    }
}

} // namespace skerry
