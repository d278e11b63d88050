#include "plugins/combat/runtime/Projectiles.h"

namespace skerry {

namespace {

constexpr int longestLife = 20 * ticksPerSecond;

/// Moves it by one tick's fall, and gives the stretch that it crossed.
std::pair<Ray, float> fly(Projectile& projectile)
{
    const glm::vec3 before = std::exchange(projectile.velocity, projectile.velocity - up * (gravity * tickSeconds));
    const glm::vec3 motion = (before + projectile.velocity) * (tickSeconds / 2);
    const Ray path{projectile.position, directionOf(motion)};
    projectile.position += motion;
    return {path, glm::length(motion)};
}

/// These say whether it is over.
bool advanceGrenade(World& world, Projectile& grenade, const Weapon& weapon)
{
    constexpr float radius = 0.06F;
    constexpr float bounciness = 0.35F;
    constexpr float grip = 0.6F;
    const auto [path, length] = fly(grenade);
    const auto contact = firstContact(world, grenade.attacker, path, length + radius);
    if (contact) {
        const glm::vec3 normal = contact->actor == ActorId::None
                                     ? world.collision().normalAt(path, contact->distance, Block::Shots)
                                     : -path.direction;
        const glm::vec3 into = normal * glm::dot(grenade.velocity, normal);
        grenade.position = path.at(std::max(0.0F, contact->distance - radius));
        grenade.velocity = (grenade.velocity - into) * grip - into * bounciness;
    }
    if (grenade.ticks < ticksIn(weapon.fuse))
        return false;
    if (weapon.blastRadius > 0)
        explode(world, grenade.attacker, weapon, grenade.position);
    return true;
}

bool advanceStuckArrow(const World& world, Projectile& arrow)
{
    if (arrow.victim != ActorId::None)
        return !world.find(arrow.victim) || !world.find(arrow.victim)->isAlive();
    // What it sticks in may be shot away, or move on.
    constexpr int ticksBetweenChecks = 6;
    return arrow.ticks % ticksBetweenChecks == 0 &&
           !world.collision().raycast({arrow.position - arrow.velocity * 0.05F, arrow.velocity}, 0.6F, Block::Shots);
}

bool advanceArrow(World& world, Projectile& arrow, const Weapon& weapon)
{
    const auto [path, length] = fly(arrow);
    const auto contact = firstContact(world, arrow.attacker, path, length);
    if (!contact)
        return static_cast<float>(arrow.ticks) * tickSeconds * weapon.projectileSpeed > weapon.range;
    landHit(world, arrow.attacker, weapon, path, *contact);
    arrow.isStuck = true;
    arrow.position = path.at(contact->distance);
    arrow.velocity = path.direction;
    if (const Actor* victim = world.find(contact->actor)) {
        const glm::mat3 unturn(uprightTransform({}, -victim->yaw));
        arrow.victim = victim->id;
        arrow.position =
            unturn * (arrow.position + path.direction * (victim->body.shape.radius / 2) - victim->position());
        arrow.previousPosition = arrow.position;
        arrow.velocity = unturn * path.direction;
    }
    return weapon.blastRadius > 0;
}

bool advanceProjectile(World& world, Projectile& projectile)
{
    const KnownItem* known = world.items().find(projectile.item);
    projectile.previousPosition = projectile.position;
    if (!known || !known->weapon || ++projectile.ticks > longestLife)
        return true;
    if (projectile.isStuck)
        return advanceStuckArrow(world, projectile);
    return known->weapon->style == WeaponStyle::Thrown ? advanceGrenade(world, projectile, *known->weapon)
                                                       : advanceArrow(world, projectile, *known->weapon);
}

} // namespace

void Projectiles::tick(World& world)
{
    for (Projectile& projectile : std::exchange(mutableState(), {})) {
        if (!advanceProjectile(world, projectile))
            mutableState().push_back(projectile);
    }
}

void Projectiles::launch(const Actor& actor, glm::vec3 from, glm::vec3 velocity)
{
    mutableState().push_back({actor.gear.heldItem(), Attacker::of(actor), from, velocity, from});
}

} // namespace skerry
