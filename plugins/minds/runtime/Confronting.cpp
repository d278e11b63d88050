#include "plugins/minds/runtime/Npc.h"
#include "runtime/simulation/StrikeArc.h"

namespace skerry {

namespace {

constexpr unsigned ticksBetweenChasePlans = 12;

glm::vec3 directionToward(const Npc& npc, const Actor& other)
{
    return directionOf(flattened(other.position() - npc.actor.position()));
}

bool isClearTo(const Npc& npc, const Actor& other)
{
    return npc.world.collision().isClearBetween(npc.actor.chest(), other.chest(), Block::Shots);
}

/// With room for the arm, or it would stop at a corner and shoot that.
bool hasLineOfFire(const Npc& npc, const Actor& other)
{
    const glm::vec3 shoulder = glm::cross(directionToward(npc, other), up) * (npc.actor.body.shape.radius + 0.15F);
    return std::ranges::all_of(std::array{0.0F, 1.0F, -1.0F}, [&](float side) {
        return npc.world.collision().isClearBetween(npc.actor.chest() + shoulder * side, other.chest(), Block::Shots);
    });
}

bool canStrike(const Npc& npc, const Actor& target)
{
    // Once at it, it does not break off for every small step back.
    const float share = npc.mind.mode == Mode::Attack ? 0.9F : 0.7F;
    return npc.actor.gapTo(target) < strikeReach(npc.world, npc.actor) * share && npc.actor.sharesHeightWith(target) &&
           isClearTo(npc, target);
}

void strike(Npc& npc, const Actor& target)
{
    npc.enter(Mode::Attack, "in_reach", target.position());
    npc.walker.stop();
    npc.actor.intent.facing = directionToward(npc, target);
    npc.actor.intent.strike = true;
    npc.actor.intent.isHeavy = npc.traits.heavyInterval > 0 && npc.mind.ticksToHeavy <= 0;
}

void chase(Npc& npc, const Actor& target, const char* cause)
{
    if (npc.enter(Mode::Chase, cause, target.position()) || npc.hasTurn(ticksBetweenChasePlans))
        npc.goTo(target.position(), npc.traits.speed, 0.2F);
    if (!npc.walker.isDone())
        return;
    npc.actor.intent.facing = directionToward(npc, target);
    // The navmesh keeps clear of walls, so the last steps to a target beside one go straight.
    if (npc.actor.gapTo(target) < strikeReach(npc.world, npc.actor) + 1 && npc.actor.sharesHeightWith(target) &&
        isClearTo(npc, target)) {
        npc.walker.leavesMesh = true;
        npc.actor.intent.velocity = npc.actor.intent.facing * npc.traits.speed;
    }
}

void shoot(Npc& npc, const Actor& target, const Weapon& weapon)
{
    Mind& mind = npc.mind;
    const float distance = npc.distanceTo(target.position());
    if (!npc.cause.isEmpty() || npc.hasTurn(6))
        mind.hasClearShot = distance < weapon.range && hasLineOfFire(npc, target);
    const float furthest =
        std::min(weapon.range * 0.8F, std::max(npc.traits.noticeRadius, 1.5F * npc.traits.keepDistance));
    const float nearest = std::min(npc.traits.keepDistance, furthest * 0.6F);
    if (!mind.hasClearShot || distance > furthest * (mind.mode == Mode::Chase ? 1 : 1.15F)) {
        chase(npc, target, mind.hasClearShot ? "out_of_reach" : "no_clear_shot");
        return;
    }

    if (distance < nearest * (mind.mode == Mode::BackOff ? 1.1F : 0.9F)) {
        if (mind.mode != Mode::BackOff || !npc.cause.isEmpty() || --mind.ticksToPlan <= 0) {
            std::vector<Score> scores = seekRefuge(npc, target, 4, npc.traits.speed);
            npc.decide(Mode::BackOff, "too_near", npc.walker.goal, std::move(scores));
        }
    } else if (npc.enter(Mode::Attack, "clear_shot", target.position())) {
        npc.walker.stop();
    }
    const float flightSeconds = weapon.style == WeaponStyle::Gun ? 0 : distance / weapon.projectileSpeed;
    Intent& intent = npc.actor.intent;
    intent.aimAt = target.chest() + flattened(target.body.velocity) * flightSeconds;
    intent.facing = directionToward(npc, target);
    intent.aim = true;
    intent.fire = glm::dot(intent.facing, forwardOf(npc.actor.yaw)) > 0.9F;
}

/// Damage a second; a ranged weapon counts for more than any other.
float worthOf(const Npc& npc, const CarriedWeapon& carried)
{
    const KnownItem* known = npc.world.items().find(carried.item);
    if (!known || !known->weapon || shotsLeft(npc.world, npc.actor, carried) == 0)
        return 0;
    const Weapon& weapon = *known->weapon;
    const float harm = weapon.damage * static_cast<float>(weapon.pellets) * weapon.fireRate;
    // What bursts would as soon hurt whoever throws it.
    if (weapon.style == WeaponStyle::Melee || weapon.blastRadius > 0)
        return weapon.blastRadius > 0 ? 0.01F : harm;
    return 1e6F + harm;
}

} // namespace

const Weapon* readyWeapon(Npc& npc)
{
    const std::vector<CarriedWeapon>& weapons = npc.actor.gear.weapons;
    const auto best =
        std::ranges::max_element(weapons, {}, [&](const CarriedWeapon& carried) { return worthOf(npc, carried); });
    if (best == weapons.end() || worthOf(npc, *best) <= 0)
        return nullptr;
    if (best - weapons.begin() != npc.actor.gear.held)
        npc.actor.intent.weapon = static_cast<int>(best - weapons.begin()) + 1;
    const Weapon& weapon = *npc.world.items().find(best->item)->weapon;
    return weapon.style == WeaponStyle::Melee ? nullptr : &weapon;
}

void fight(Npc& npc, const Actor& target)
{
    Mind& mind = npc.mind;
    const Deed& deed = npc.actor.deed;
    mind.ticksToHeavy = std::max(0, mind.ticksToHeavy - 1);
    if (deed.kind == DeedKind::HeavyStrike) {
        if (deed.ticks == 1) {
            mind.ticksToHeavy = ticksIn(npc.traits.heavyInterval);
            npc.world.announce({events::woundUp, npc.actor.id, npc.actor.chest(), npc.traits.windupSound});
            npc.decide(Mode::Attack, "heavy_strike_ready", target.position());
        }
        // It does not turn, so the ground that is marked is the ground that is hit.
        return;
    }

    const Weapon* weapon = readyWeapon(npc);
    const bool isCornered = !weapon || npc.walker.errand != Walker::Errand::UnderWay || npc.walker.stuckSeconds > 0;
    if (isCornered && canStrike(npc, target) && (!weapon || mind.mode == Mode::BackOff))
        strike(npc, target);
    else if (weapon)
        shoot(npc, target, *weapon);
    else
        chase(npc, target, "out_of_reach");
}

std::vector<Score> seekRefuge(Npc& npc, const Actor& threat, float distance, float speed)
{
    npc.mind.ticksToPlan = ticksPerSecond * 2 / 3;
    const glm::vec3 here = npc.actor.position();
    const float away = yawOf(here - threat.position());
    const auto safetyOf = [&](glm::vec3 place) {
        float nearest = glm::distance(place, threat.position());
        for (const ActorId id : npc.mind.targets)
            nearest = std::min(nearest, glm::distance(place, npc.world.find(id)->position()));
        return nearest;
    };

    std::vector<Score> scores{{QLatin1String("stay"), safetyOf(here)}};
    float bestSafety = scores.front().value;
    std::optional<glm::vec3> best;
    for (const float turn : {0.0F, 0.6F, -0.6F, 1.2F, -1.2F, 1.9F, -1.9F}) {
        const NavSpot spot = npc.query().randomSpot(npc.walker.spot, here + forwardOf(away + turn) * distance,
                                                    distance / 3, npc.world.random());
        if (!spot)
            continue;
        // The way there may lead round a wall and back past the threat, so it is the first steps that count most.
        const Path way =
            npc.query().pathAlong(here, npc.query().search(npc.walker.spot, spot, {.mostSteps = 64}).corridor);
        if (!way.isComplete || way.points.size() < 2)
            continue;
        const glm::vec3 soon = here + directionOf(way.points[1] - here) * 1.5F;
        const float safety = safetyOf(spot.point) + 2 * (safetyOf(soon) - scores.front().value);
        scores.push_back({QLatin1String("refuge"), safety});
        if (safety > bestSafety) {
            bestSafety = safety;
            best = spot.point;
        }
    }
    if (best)
        npc.goTo(*best, speed, 0.5F);
    else
        npc.walker.stop();
    return scores;
}

void flee(Npc& npc, const Actor& threat)
{
    if (npc.mind.mode == Mode::Flee && npc.cause.isEmpty() && --npc.mind.ticksToPlan > 0 && !npc.walker.isDone())
        return;
    std::vector<Score> scores = scoreTargets(npc);
    std::ranges::copy(seekRefuge(npc, threat, 8, npc.traits.speed), std::back_inserter(scores));
    const bool isCornered = npc.walker.errand == Walker::Errand::None;
    npc.decide(Mode::Flee, isCornered ? "cornered" : "still_threatened",
               isCornered ? npc.actor.position() : npc.walker.goal, std::move(scores));
}

} // namespace skerry
