#include "plugins/minds/runtime/Npc.h"
#include "runtime/physics/Breakable.h"
#include "runtime/simulation/Gearing.h"

namespace skerry {

namespace {

constexpr float furthestWall = 20;
constexpr float thickestWall = 0.8F;
constexpr float holeHalfWidth = 0.875F;
constexpr float holeBottom = 0.37F;
constexpr float holeTop = 2.15F;
constexpr float probeSpacing = 0.25F;

/// A wall that is not on any way at all is worth this long.
constexpr float longestEffortSeconds = 40;

glm::vec3 alongWall(const Breach& breach)
{
    return glm::cross(breach.inward, up);
}

float strengthOf(const World& world, const Breach& breach)
{
    Bounds hole;
    for (const float side : {-holeHalfWidth, holeHalfWidth}) {
        hole.add(breach.foot + alongWall(breach) * side + up * holeBottom);
        hole.add(breach.foot + alongWall(breach) * side + up * holeTop + breach.inward * thickestWall);
    }
    float strength = 0;
    for (const auto& source : world.playable().stage.solids()) {
        if (!source->bounds().overlaps(hole) || !source->blocks().testFlag(Block::Paths))
            continue;
        if (const auto* breakable = dynamic_cast<const BreakableSource*>(source.get()))
            strength += breakable->strengthWithin(hole);
        else if (source->raycast({breach.foot + up - breach.inward * 0.1F, breach.inward}, thickestWall))
            return std::numeric_limits<float>::infinity();
    }
    return strength;
}

/// Infinite if there is no way.
float walkingLength(const Npc& npc, glm::vec3 from, glm::vec3 to)
{
    const PathFinder& paths = npc.world.paths(npc.walker.size);
    const Agility agility = agilityOf(npc.traits);
    return paths.connects(from, to, agility) ? paths.findPath(from, to, agility).length()
                                             : std::numeric_limits<float>::infinity();
}

} // namespace

std::optional<Breach> findBreach(Npc& npc, const Scavenging& memory, glm::vec3 place)
{
    const glm::vec3 here = npc.actor.position();
    const Weapon* weapon = readyWeapon(npc);
    if (!weapon || weapon->style != WeaponStyle::Gun || std::abs(place.y - here.y) > 1 || npc.actor.intent.weapon > 0)
        return std::nullopt;
    const CollisionWorld& collision = npc.world.collision();
    const Ray ray{here + up * 0.9F, directionOf(flattened(place - here))};
    const auto distance = collision.raycast(ray, std::min(levelDistance(place, here), furthestWall));
    if (!distance)
        return std::nullopt;

    Breach breach{ray.at(*distance) - up * 0.9F,
                  directionOf(flattened(-collision.normalAt(ray, *distance, Block::Characters)))};
    const NavSpot before = npc.query().nearest(breach.foot - breach.inward * 2.0F, {1, 0.5F, 1});
    const NavSpot beyond = npc.query().nearest(breach.foot + breach.inward * (thickestWall + 0.6F), {0.5F, 0.5F, 0.5F});
    const auto isThisWall = [&](glm::vec3 tough) { return glm::distance(tough, breach.foot) < 3; };
    if (!before || !beyond || std::ranges::any_of(memory.toughWalls, isThisWall))
        return std::nullopt;
    breach.stand = before.point;

    // Some shots go astray, and some of each is spent beside the hole.
    constexpr float waste = 1.5F;
    const float shots = waste * strengthOf(npc.world, breach) /
                        (weapon->damage * weapon->sceneryDamage * static_cast<float>(weapon->pellets));
    breach.seconds =
        shots / weapon->fireRate + shots / static_cast<float>(std::max(1, weapon->magazine)) * weapon->reloadTime;
    const auto shotsAtHand =
        shotsLeft(npc.world, npc.actor, npc.actor.gear.weapons[static_cast<size_t>(npc.actor.gear.held)]);
    if (!std::isnormal(shots) || breach.seconds > longestEffortSeconds ||
        (shotsAtHand && shots > static_cast<float>(*shotsAtHand)))
        return std::nullopt;

    const float through = walkingLength(npc, here, before.point) + glm::distance(before.point, beyond.point) +
                          walkingLength(npc, beyond.point, place);
    const float round = walkingLength(npc, here, place);
    return through + (breach.seconds + 1) * npc.traits.speed < round ? std::optional(breach) : std::nullopt;
}

bool workOnBreach(Npc& npc, const Breach& breach)
{
    npc.goTo(breach.stand, npc.traits.speed, 0.3F);
    if (!npc.walker.isDone())
        return true;

    // From the middle outward, so that what a shot has to spare widens the hole.
    constexpr float standOff = 0.3F;
    for (const int column : {0, 1, -1, 2, -2, 3, -3}) {
        for (const int row : {3, 4, 2, 5, 1, 6, 7, 0}) {
            const glm::vec3 across = alongWall(breach) * (probeSpacing * static_cast<float>(column));
            const Ray probe{breach.foot + across + up * (holeBottom + probeSpacing * static_cast<float>(row)) -
                                breach.inward * standOff,
                            breach.inward};
            if (const auto distance = npc.world.collision().raycast(probe, standOff + thickestWall)) {
                Intent& intent = npc.actor.intent;
                intent.aimAt = probe.at(*distance + 0.02F);
                intent.facing = breach.inward;
                intent.aim = true;
                intent.fire = glm::dot(breach.inward, forwardOf(npc.actor.yaw)) > 0.85F;
                return true;
            }
        }
    }
    return false;
}

} // namespace skerry
