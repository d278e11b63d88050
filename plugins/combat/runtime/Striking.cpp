#include "plugins/combat/runtime/Striking.h"

#include "plugins/combat/runtime/Hitting.h"
#include "runtime/simulation/StrikeArc.h"

namespace skerry {

namespace {

constexpr float knockbackSpeed = 7;

glm::vec3 levelDirection(const Actor& from, const Actor& to)
{
    return directionOf(flattened(to.position() - from.position()));
}

bool isWithinReach(const Actor& striker, const Actor& other, float reach)
{
    return areOpposed(striker.role, other.role) && other.isAlive() && striker.gapTo(other) <= reach &&
           striker.sharesHeightWith(other);
}

/// So that the player need not line up exactly.
void faceNearestOpponent(const World& world, Actor& striker, float reach)
{
    float nearestGap = reach + 1;
    for (const Actor& other : world.actors()) {
        if (isWithinReach(striker, other, nearestGap)) {
            nearestGap = striker.gapTo(other);
            striker.intent.facing = levelDirection(striker, other);
        }
    }
}

void hitScenery(World& world, const Actor& striker, const Weapon* blade, float damage, float reach)
{
    const bool followsEye = striker.role == Role::Player && world.camera().isFirstPerson;
    const Ray ray =
        followsEye ? Ray{world.camera().position, striker.aimDirection} : Ray{striker.chest(), forwardOf(striker.yaw)};
    const auto distance = world.collision().raycast(ray, striker.body.shape.radius + reach, Block::Shots);
    if (!distance)
        return;
    world.announce({.name = events::impact,
                    .position = ray.at(*distance),
                    .sound = blade ? blade->impactSound : AssetPath(),
                    .amount = damage,
                    .other = striker.id,
                    .direction = world.collision().normalAt(ray, *distance, Block::Shots)});
    world.strike({ray.at(*distance), ray.direction, damage * (blade ? blade->sceneryDamage : 1), 0, striker.id});
}

void landBlow(World& world, const Actor& striker, const Weapon* blade, float reach)
{
    const CharacterTraits& traits = world.traitsOf(striker);
    const float weight = striker.deed.kind == DeedKind::HeavyStrike ? traits.heavyFactor : 1;
    const float damage = (blade ? blade->damage : traits.damage) * weight * Attacker::of(striker).strength;
    bool hasHit = false;
    for (Actor& other : world.actors()) {
        if (!isWithinReach(striker, other, reach))
            continue;
        const glm::vec3 direction = levelDirection(striker, other);
        if (glm::dot(direction, forwardOf(striker.yaw)) < narrowestStrikeFacing ||
            !world.collision().isClearBetween(striker.chest(), other.chest(), Block::Shots))
            continue;
        world.damage(other, damage, striker.id);
        const float leverage = std::min(1.5F, traits.height / world.traitsOf(other).height);
        other.body.velocity += direction * knockbackSpeed * leverage * leverage;
        hasHit = true;
    }
    if (!hasHit)
        hitScenery(world, striker, blade, damage, reach);
}

} // namespace

void workStrike(World& world, Actor& actor, const Weapon* blade)
{
    const CharacterTraits& traits = world.traitsOf(actor);
    Deed& deed = actor.deed;
    if (!deed.isStrike()) {
        const float seconds =
            (blade ? 1 / blade->fireRate : traits.strikeTime) * (actor.intent.isHeavy ? traits.heavyFactor : 1);
        deed = {actor.intent.isHeavy ? DeedKind::HeavyStrike : DeedKind::Strike, 0, std::max(1, ticksIn(seconds))};
        world.announce({events::swung, actor.id, actor.chest(), blade ? blade->fireSound : traits.strikeSound});
    }

    const float reach = blade ? blade->range : traits.reach;
    const int blowTick = deed.tickAt(traits.cueTime(Motion::Strike, Cue::Hit));
    const bool isPlayer = actor.role == Role::Player;
    if (++deed.ticks == blowTick)
        landBlow(world, actor, blade, reach);
    else if (deed.ticks < blowTick && isPlayer && !actor.intent.aim && !world.camera().isFirstPerson)
        faceNearestOpponent(world, actor, reach);

    // Others stand still to strike, which gives the player time to step away.
    if (actor.body.isGrounded)
        actor.intent.velocity *= isPlayer ? 0.45F : 0;
    if (deed.ticks >= deed.length)
        deed = {};
}

} // namespace skerry
