#include "plugins/characters/runtime/Locomotion.h"

#include "plugins/characters/runtime/Jostling.h"

namespace skerry {

namespace {

/// A critically damped spring, stepped implicitly.
void turnBody(Actor& actor, float seconds)
{
    const glm::vec3 direction = actor.intent.facing == glm::vec3(0) ? actor.intent.velocity : actor.intent.facing;
    const float rate = 2 / seconds;
    const float offset = direction == glm::vec3(0) ? 0 : wrapAngle(yawOf(direction) - actor.yaw);
    actor.turnSpeed =
        (actor.turnSpeed + rate * rate * offset * tickSeconds) / ((1 + rate * tickSeconds) * (1 + rate * tickSeconds));
    if (std::abs(actor.turnSpeed) < 1e-4F)
        actor.turnSpeed = 0;
    actor.yaw = wrapAngle(actor.yaw + actor.turnSpeed * tickSeconds);
}

void accelerateToward(CharacterBody& body, glm::vec3 wanted, const MovementTraits& traits)
{
    const glm::vec3 change = wanted - flattened(body.velocity);
    const float most = (body.isGrounded ? traits.acceleration : traits.airAcceleration) * tickSeconds;
    if (glm::length(change) <= most)
        body.velocity = wanted + up * body.velocity.y;
    else
        body.velocity += directionOf(change) * most;
}

void crouchOrStand(const World& world, Actor& actor, bool wantsCrouch)
{
    if (actor.isCrouched == wantsCrouch)
        return;
    const CharacterTraits& traits = world.traitsOf(actor);
    Capsule& shape = actor.body.shape;
    if (!wantsCrouch && world.collision().sweep(shape, actor.position(), up * (traits.height - shape.height)))
        return;
    actor.isCrouched = wantsCrouch;
    shape.height = traits.height * (wantsCrouch ? traits.crouchHeight : 1);
}

void jumpIfDue(World& world, Actor& actor, bool wantsJump)
{
    const CharacterTraits& traits = world.traitsOf(actor);
    actor.jumpTicks = wantsJump ? ticksIn(traits.jumpBuffer) + 1 : std::max(0, actor.jumpTicks - 1);
    actor.coyoteTicks = actor.body.isGrounded ? ticksIn(traits.coyoteTime) + 1 : std::max(0, actor.coyoteTicks - 1);
    if (actor.jumpTicks == 0 || actor.coyoteTicks == 0 || traits.jumpHeight <= 0)
        return;
    actor.jumpTicks = actor.coyoteTicks = 0;
    actor.body.jump(traits.jumpHeight, traits.limits());
    world.announce({events::jumped, actor.id, actor.position(), traits.jumpSound});
}

void moveByIntent(World& world, Actor& actor, glm::vec3 push)
{
    const CharacterTraits& traits = world.traitsOf(actor);
    const Intent intent = actor.isAlive() ? actor.intent : Intent();
    CharacterBody& body = actor.body;

    crouchOrStand(world, actor, intent.crouch);

    const float pace = std::min(actor.isCrouched ? traits.crouchPace : 1, intent.aim ? traits.aimPace : 1);
    accelerateToward(body, intent.velocity * pace * (1 + actor.gear.effects.speed), traits);
    jumpIfDue(world, actor, intent.jump);

    const glm::vec3 velocity = body.velocity;
    body.velocity += push;
    body.move(world.collision(), tickSeconds, traits.limits());
    body.velocity = flattened(velocity) + up * body.velocity.y;
    if (body.isGrounded && velocity.y < -traits.groundedFall - 0.5F)
        world.announce({.name = events::landed,
                        .actor = actor.id,
                        .position = actor.position(),
                        .sound = traits.landSound,
                        .amount = -velocity.y});
}

} // namespace

void Locomotion::tick(World& world)
{
    const float lowestGround = world.collision().bounds().min.y;
    const std::vector<glm::vec3> pushes = jostle(world.actors());
    for (size_t i = 0; i < pushes.size(); ++i) {
        Actor& actor = world.actors()[i];
        const bool hasFallenOut = actor.health <= 0 && actor.position().y < lowestGround - 1;
        if (actor.isDormant || hasFallenOut)
            continue;
        if (actor.isAlive())
            turnBody(actor, world.traitsOf(actor).turnTime);
        if (!actor.isMovedByCrowd)
            moveByIntent(world, actor, pushes[i]);
    }
}

} // namespace skerry
