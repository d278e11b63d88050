#include "plugins/combat/runtime/Hitting.h"

namespace skerry {

namespace {

/// Where a ray enters a body, which for shots is an upright cylinder; 0 from inside.
std::optional<float> distanceToBody(const Ray& ray, const CharacterBody& body)
{
    const float radius = body.shape.radius;
    const auto box = Bounds{body.position - glm::vec3(radius, 0, radius),
                            body.position + glm::vec3(radius, body.shape.height, radius)}
                         .span(ray);
    if (!box)
        return std::nullopt;
    const glm::vec3 way = flattened(ray.direction);
    const glm::vec3 toAxis = flattened(body.position - ray.origin);
    const float levelness = std::max(1e-12F, glm::dot(way, way));
    const float nearest = glm::dot(toAxis, way) / levelness;
    const glm::vec3 miss = toAxis - way * nearest;
    const float inside = radius * radius - glm::dot(miss, miss);
    if (inside < 0)
        return std::nullopt;
    const float half = std::sqrt(inside / levelness);
    const float entry = std::max(box->first, nearest - half);
    return entry <= std::min(box->second, nearest + half) ? std::optional(entry) : std::nullopt;
}

} // namespace

std::optional<Contact> firstContact(const World& world, const Attacker& attacker, const Ray& ray, float reach)
{
    std::optional<Contact> first;
    if (const auto distance = world.collision().raycast(ray, reach, Block::Shots))
        first = {reach = *distance};
    for (const Actor& actor : world.actors()) {
        const glm::vec3 aside = glm::cross(actor.position() - ray.origin, ray.direction);
        const float size = actor.body.shape.height + actor.body.shape.radius;
        if (glm::dot(aside, aside) > size * size || !attacker.canHit(actor))
            continue;
        if (const auto distance = distanceToBody(ray, actor.body); distance && *distance < reach)
            first = {reach = *distance, actor.id};
    }
    return first;
}

void landHit(World& world, const Attacker& attacker, const Weapon& weapon, const Ray& ray, const Contact& contact)
{
    const float damage = weapon.damage * attacker.strength;
    const glm::vec3 point = ray.at(contact.distance);
    if (weapon.blastRadius > 0) {
        explode(world, attacker, weapon, point - ray.direction * 0.05F);
    } else if (Actor* victim = world.find(contact.actor)) {
        world.damage(*victim, damage, attacker.actor);
    } else {
        world.announce({.name = events::impact,
                        .position = point,
                        .sound = weapon.impactSound,
                        .amount = damage,
                        .other = attacker.actor,
                        .direction = world.collision().normalAt(ray, contact.distance, Block::Shots)});
        world.strike({point, ray.direction, damage * weapon.sceneryDamage, 0, attacker.actor});
    }
}

void explode(World& world, const Attacker& attacker, const Weapon& weapon, glm::vec3 center)
{
    constexpr float throwSpeed = 9;
    const float damage = weapon.damage * attacker.strength;
    world.announce({.name = events::exploded,
                    .position = center,
                    .sound = weapon.impactSound,
                    .amount = weapon.blastRadius,
                    .other = attacker.actor});
    for (Actor& actor : world.actors()) {
        const float share =
            1 - std::max(0.0F, glm::distance(center, actor.chest()) - actor.body.shape.radius) / weapon.blastRadius;
        if (share <= 0 || (!attacker.canHit(actor) && actor.id != attacker.actor) ||
            !world.collision().isClearBetween(center, actor.chest(), Block::Shots))
            continue;
        world.damage(actor, damage * share, attacker.actor);
        actor.body.velocity += directionOf(flattened(actor.position() - center)) * (throwSpeed * share);
    }
    // Walls give way only near the middle, or every blast would take a whole room.
    world.strike({center, {}, damage * weapon.sceneryDamage, weapon.blastRadius / 2, attacker.actor});
}

} // namespace skerry
