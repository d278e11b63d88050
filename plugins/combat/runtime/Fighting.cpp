#include "plugins/combat/runtime/Fighting.h"

#include "plugins/combat/runtime/Aiming.h"
#include "plugins/combat/runtime/Shooting.h"
#include "plugins/combat/runtime/Striking.h"
#include "runtime/simulation/Gearing.h"

namespace skerry {

namespace {

/// The player keeps control, and a boss cannot be stopped.
bool isStaggered(const Actor& actor)
{
    return actor.hurtTicks > 0 && actor.role != Role::Player && actor.role != Role::Boss;
}

void lowerWeapon(Actor& actor)
{
    actor.deed = {};
    actor.isAiming = false;
    actor.trigger.burstLeft = actor.trigger.raisedTicks = 0;
}

void fight(World& world, Actor& actor)
{
    const Intent& intent = actor.intent;
    Trigger& hand = actor.trigger;
    if (intent.weapon > 0 && intent.weapon <= std::ssize(actor.gear.weapons))
        equipItem(world, actor, actor.gear.weapons[static_cast<size_t>(intent.weapon - 1)].item);

    const Weapon* weapon = heldWeapon(world, actor);
    const bool isRanged = weapon && weapon->style != WeaponStyle::Melee;
    if (actor.role == Role::Player || intent.aim || intent.fire)
        actor.aimDirection = sightOf(world, actor).direction;
    hand.cooldown = hand.cooldown > 0 ? hand.cooldown - 1 : 0;
    hand.raisedTicks = std::max(0, hand.raisedTicks - 1);
    if (isRanged)
        steadyAim(actor, *weapon, world.traitsOf(actor));

    if (actor.deed.isStrike() || intent.strike || (intent.fire && !isRanged)) {
        hand.burstLeft = hand.raisedTicks = 0;
        workStrike(world, actor, isRanged ? nullptr : weapon);
    } else if (isRanged) {
        workWeapon(world, actor, *weapon);
    }
    hand.wasHeld = intent.fire;

    actor.isAiming = isRanged && !actor.deed.isStrike() && (intent.aim || hand.raisedTicks > 0);
    if (actor.isAiming)
        actor.intent.facing = directionOf(flattened(actor.aimDirection));
}

} // namespace

void Fighting::tick(World& world)
{
    for (Actor& actor : world.actors()) {
        if (!actor.isAlive() || isStaggered(actor)) {
            lowerWeapon(actor);
            actor.intent = {};
        } else if (actor.role == Role::Player && world.focus()) {
            lowerWeapon(actor);
        } else {
            fight(world, actor);
        }
    }
}

} // namespace skerry
