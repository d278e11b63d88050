#include "plugins/combat/runtime/Shooting.h"

#include "plugins/combat/runtime/Aiming.h"
#include "plugins/combat/runtime/Projectiles.h"
#include "runtime/simulation/Gearing.h"

namespace skerry {

namespace {

constexpr int ticksRaised = 40;

/// The first ray of a shot: what the eye would hit. Whatever lies between a camera and the shooter does not count.
glm::vec3 findTarget(World& world, const Actor& actor, const Weapon& weapon, glm::vec3 muzzle)
{
    const Ray line = scatter(sightOf(world, actor), weapon, inaccuracyOf(actor, weapon), world.random());
    const float start = std::max(0.0F, glm::dot(muzzle - line.origin, line.direction));
    const auto seen = firstContact(world, Attacker::of(actor), {line.at(start), line.direction}, weapon.range);
    const float distance = start + (seen ? std::max(seen->distance, 0.05F) : weapon.range);
    world.announce({.name = events::sighted,
                    .actor = actor.id,
                    .position = line.origin,
                    .amount = distance,
                    .direction = line.direction});
    return line.at(distance);
}

void fireBullet(World& world, const Actor& actor, const Weapon& weapon, glm::vec3 muzzle, glm::vec3 target)
{
    const Ray path{muzzle, directionOf(target - muzzle)};
    const float length = glm::distance(muzzle, target);
    const auto contact = firstContact(world, Attacker::of(actor), path, length + 0.05F);
    world.announce({.name = events::bullet,
                    .actor = actor.id,
                    .position = muzzle,
                    .amount = contact ? contact->distance : length,
                    .direction = path.direction});
    if (contact)
        landHit(world, Attacker::of(actor), weapon, path, *contact);
}

/// A person judges the drop by eye, with a throw lofted a little; a mind allows for it.
glm::vec3 launchVelocity(const Actor& actor, const Weapon& weapon, glm::vec3 muzzle, glm::vec3 target)
{
    const glm::vec3 way = directionOf(target - muzzle);
    float loft = weapon.style == WeaponStyle::Thrown ? 0.25F : 0;
    if (actor.role != Role::Player)
        loft = std::min(1.0F, gravity * glm::distance(muzzle, actor.intent.aimAt) /
                                  (2 * weapon.projectileSpeed * weapon.projectileSpeed));
    return directionOf(way + up * loft) * weapon.projectileSpeed;
}

/// What the next shot comes out of. Null if that never runs out.
int* supplyOf(const World& world, Actor& actor, const Weapon& weapon)
{
    CarriedWeapon& carried = actor.gear.weapons[static_cast<size_t>(actor.gear.held)];
    if (weapon.magazine > 0)
        return &carried.loaded;
    return shotsLeft(world, actor, carried) ? &actor.gear.reserve(weapon.ammo) : nullptr;
}

void loose(World& world, Actor& actor, const Weapon& weapon)
{
    if (int* supply = supplyOf(world, actor, weapon))
        *supply = std::max(0, *supply - 1);
    const glm::vec3 muzzle = muzzleOf(world, actor);
    const bool isGun = weapon.style == WeaponStyle::Gun;
    world.announce({.name = events::fired,
                    .actor = actor.id,
                    .position = muzzle,
                    .sound = weapon.fireSound,
                    .amount = isGun ? 1.0F : 0.0F,
                    .direction = actor.aimDirection});
    for (int pellet = 0; pellet < weapon.pellets; ++pellet) {
        const glm::vec3 target = findTarget(world, actor, weapon, muzzle);
        if (isGun)
            fireBullet(world, actor, weapon, muzzle, target);
        else
            world.system<Projectiles>().launch(actor, muzzle, launchVelocity(actor, weapon, muzzle, target));
    }
    actor.trigger.bloom = std::min(weapon.mostSpread, actor.trigger.bloom + weapon.shotSpread);
}

int shotsToLoad(const World& world, const Actor& actor, const Weapon& weapon)
{
    const CarriedWeapon& carried = actor.gear.weapons[static_cast<size_t>(actor.gear.held)];
    return std::min(weapon.magazine, shotsLeft(world, actor, carried).value_or(weapon.magazine)) - carried.loaded;
}

void begin(World& world, Actor& actor, const Weapon& weapon, DeedKind kind, float seconds)
{
    actor.deed = {kind, 0, std::max(1, ticksIn(seconds))};
    if (kind == DeedKind::Draw || kind == DeedKind::Reload)
        world.announce({events::readied, actor.id, actor.chest(), weapon.readySound});
}

void finishReload(const World& world, Actor& actor, const Weapon& weapon)
{
    CarriedWeapon& carried = actor.gear.weapons[static_cast<size_t>(actor.gear.held)];
    const int shots = shotsToLoad(world, actor, weapon);
    if (shotsLeft(world, actor, carried))
        actor.gear.reserve(weapon.ammo) -= shots;
    carried.loaded += shots;
}

void continueDeed(World& world, Actor& actor, const Weapon& weapon)
{
    Deed& deed = actor.deed;
    if (deed.kind == DeedKind::None)
        return;
    deed.ticks = std::min(deed.ticks + 1, deed.length);
    const bool isDone = deed.ticks == deed.length;
    if (deed.kind == DeedKind::Draw) {
        const bool letsGo = !actor.intent.fire || (isDone && actor.role != Role::Player);
        if (letsGo && isDone)
            begin(world, actor, weapon, DeedKind::Shoot, 1 / weapon.fireRate);
        else if (letsGo)
            deed = {};
        return;
    }
    if (deed.kind != DeedKind::Reload && weapon.style != WeaponStyle::Gun) {
        const float moment =
            world.traitsOf(actor).cueTime(deed.kind == DeedKind::Throw ? Motion::Throw : Motion::Release, Cue::Release);
        if (deed.ticks == deed.tickAt(moment))
            loose(world, actor, weapon);
    }
    if (isDone && std::exchange(deed, {}).kind == DeedKind::Reload)
        finishReload(world, actor, weapon);
}

void fireGun(World& world, Actor& actor, const Weapon& weapon)
{
    Trigger& hand = actor.trigger;
    const float interval = ticksPerSecond / weapon.fireRate;
    const bool endsBurst = --hand.burstLeft == 0 && weapon.fireMode == FireMode::Burst;
    // The remainder carries over, so that any rate is met exactly over time.
    hand.cooldown += endsBurst ? 2 * interval : interval;
    begin(world, actor, weapon, DeedKind::Shoot, std::min(0.3F, 1 / weapon.fireRate));
    loose(world, actor, weapon);
}

/// A press while the weapon is not ready is kept until it is.
void readTrigger(Actor& actor, const Weapon& weapon)
{
    Trigger& hand = actor.trigger;
    const bool isPressed = actor.intent.fire && !hand.wasHeld;
    const bool repeats =
        actor.role != Role::Player || weapon.style == WeaponStyle::Bow || weapon.fireMode == FireMode::Automatic;
    const bool isBurst = weapon.style == WeaponStyle::Gun && weapon.fireMode == FireMode::Burst;
    const bool isReady = hand.cooldown <= 0 && (weapon.style == WeaponStyle::Gun || actor.deed.kind == DeedKind::None);
    if (hand.burstLeft == 0 && (isPressed || (repeats && actor.intent.fire && isReady)))
        hand.burstLeft = isBurst ? weapon.burst : 1;
}

} // namespace

void workWeapon(World& world, Actor& actor, const Weapon& weapon)
{
    Trigger& hand = actor.trigger;
    continueDeed(world, actor, weapon);
    readTrigger(actor, weapon);
    const DeedKind busy = actor.deed.kind;
    if (busy == DeedKind::Reload) {
        hand.burstLeft = hand.raisedTicks = 0;
        return;
    }
    if (hand.burstLeft > 0 || busy != DeedKind::None)
        hand.raisedTicks = ticksRaised;
    if (hand.cooldown > 0 || (busy != DeedKind::None && weapon.style != WeaponStyle::Gun))
        return;

    const int* supply = supplyOf(world, actor, weapon);
    const bool isEmpty = supply && *supply <= 0;
    if ((isEmpty || actor.intent.reload) && shotsToLoad(world, actor, weapon) > 0) {
        begin(world, actor, weapon, DeedKind::Reload, weapon.reloadTime);
    } else if (isEmpty) {
        if (actor.intent.fire && !hand.wasHeld)
            world.announce({events::clicked, actor.id, actor.chest(), weapon.emptySound});
        hand.burstLeft = 0;
    } else if (hand.burstLeft > 0 && weapon.style == WeaponStyle::Gun) {
        fireGun(world, actor, weapon);
    } else if (std::exchange(hand.burstLeft, 0) > 0) {
        const bool isBow = weapon.style == WeaponStyle::Bow;
        begin(world, actor, weapon, isBow ? DeedKind::Draw : DeedKind::Throw,
              isBow ? weapon.drawTime : 1 / weapon.fireRate);
    }
}

} // namespace skerry
