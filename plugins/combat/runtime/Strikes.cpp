#include "plugins/combat/runtime/Strikes.h"

namespace skerry {

namespace {

constexpr float blowMoment = 0.4F;      ///< As a share of the strike.
constexpr float narrowestFacing = 0.3F; ///< The cosine of half the arc that a blow sweeps.
constexpr float knockbackSpeed = 7;

glm::vec3 levelDirection(const Actor& from, const Actor& to)
{
    return directionOf(flattened(to.position() - from.position()));
}

bool isWithinReach(const Actor& striker, const Actor& other, float reach)
{
    return other.isAlive() && areOpposed(striker.role, other.role) && striker.gapTo(other) <= reach &&
           striker.sharesHeightWith(other);
}

/// A strike turns toward the nearest opponent, so the player need not line up exactly.
void faceNearestOpponent(const World& world, Actor& striker)
{
    float nearestGap = world.traitsOf(striker).reach + 1;
    for (const Actor& other : world.actors()) {
        if (isWithinReach(striker, other, nearestGap)) {
            nearestGap = striker.gapTo(other);
            striker.intent.facing = levelDirection(striker, other);
        }
    }
}

void landBlow(World& world, const Actor& striker)
{
    const CharacterTraits& traits = world.traitsOf(striker);
    for (Actor& other : world.actors()) {
        const glm::vec3 direction = levelDirection(striker, other);
        if (!isWithinReach(striker, other, traits.reach) ||
            glm::dot(direction, forwardOf(striker.yaw)) < narrowestFacing ||
            !world.collision().isClearBetween(striker.chest(), other.chest(), Block::Shots))
            continue;
        world.damage(other, traits.damage, striker.id);
        const float leverage = std::min(1.5F, striker.body.shape.height / other.body.shape.height);
        other.body.velocity += direction * knockbackSpeed * leverage * leverage;
    }
}

/// The player keeps control, and a boss cannot be stopped.
bool isStaggered(const Actor& actor)
{
    return actor.hurtTicks > 0 && actor.role != Role::Player && actor.role != Role::Boss;
}

} // namespace

void Strikes::tick(World& world)
{
    for (Actor& actor : world.actors()) {
        if (!actor.isAlive() || isStaggered(actor)) {
            actor.deed = {};
            actor.intent = {};
        }
        if (actor.deed.ticks == 0 && !actor.intent.strike)
            continue;

        const CharacterTraits& traits = world.traitsOf(actor);
        actor.deed = {DeedKind::Strike, actor.deed.ticks, ticksIn(traits.strikeTime)};
        if (++actor.deed.ticks == 1)
            world.announce({events::swung, actor.id, actor.chest(), traits.strikeSound});
        const int blowTick = ticksIn(traits.strikeTime * blowMoment);
        if (actor.deed.ticks < blowTick)
            faceNearestOpponent(world, actor);
        else if (actor.deed.ticks == blowTick)
            landBlow(world, actor);

        // Others stand still to strike, which gives the player time to step away.
        if (actor.body.isGrounded)
            actor.intent.velocity *= actor.role == Role::Player ? 0.45F : 0;
        if (actor.deed.ticks >= ticksIn(traits.strikeTime))
            actor.deed = {};
    }
}

} // namespace skerry
