#include "plugins/characters/runtime/Minds.h"

#include <algorithm>

namespace skerry {

namespace {

/// Minds take turns to look around and to plan, which spreads the work over ticks.
constexpr int ticksBetweenLooks = 10;
constexpr int ticksBetweenPlans = 20;

float distanceBetween(const Actor& one, const Actor& other)
{
    return glm::distance(one.position(), other.position());
}

bool isOpponent(const Actor& actor, const Actor* other)
{
    return other && other->isAlive() && areOpposed(actor.role, other->role);
}

const Actor* nearestOpponentInSight(const World& world, const Actor& actor)
{
    const Actor* nearest = nullptr;
    float nearestDistance = world.traitsOf(actor).noticeRadius;
    for (const Actor& other : world.actors()) {
        if (!isOpponent(actor, &other))
            continue;
        const float distance = distanceBetween(actor, other);
        if (distance < nearestDistance &&
            world.collision().isClearBetween(actor.chest(), other.chest(), Block::Sight)) {
            nearest = &other;
            nearestDistance = distance;
        }
    }
    return nearest;
}

const Actor* chooseTarget(const World& world, const Actor& actor, const Mind& mind)
{
    const auto isRemembered = [&](const Actor* other) {
        return isOpponent(actor, other) && distanceBetween(actor, *other) <= world.traitsOf(actor).forgetRadius;
    };
    if (const Actor* attacker = world.find(actor.lastAttacker); actor.hurtTicks > 0 && isRemembered(attacker))
        return attacker;
    if ((world.ticks() + static_cast<int>(actor.id)) % ticksBetweenLooks == 0) {
        if (const Actor* noticed = nearestOpponentInSight(world, actor))
            return noticed;
    }
    const Actor* current = world.find(mind.target);
    return isRemembered(current) ? current : nullptr;
}

/// Returns the length of the route.
float planRoute(const World& world, const Actor& actor, Mind& mind, glm::vec3 goal)
{
    const Path path = world.paths().findPath(actor.position(), goal);
    mind.route.assign(path.points.rbegin(), path.points.rend());
    // The first point is where the character stands.
    if (!mind.route.empty())
        mind.route.pop_back();
    return path.length();
}

glm::vec3 directionAlongRoute(const Actor& actor, Mind& mind)
{
    const auto toCorner = [&] { return flattened(mind.route.back() - actor.position()); };
    while (!mind.route.empty() && glm::length(toCorner()) < std::max(0.3F, actor.body.shape.radius))
        mind.route.pop_back();
    return mind.route.empty() ? glm::vec3(0) : directionOf(toCorner());
}

Intent wander(World& world, const Actor& actor, Mind& mind)
{
    const CharacterTraits& traits = world.traitsOf(actor);
    const float speed = traits.speed * 0.4F;
    if (--mind.ticksToPlan <= 0) {
        const float length = planRoute(world, actor, mind, mind.home + world.random().inDisc(traits.wanderRadius));
        mind.ticksToPlan = ticksIn(length / std::max(speed, 0.1F) + world.random().between(1, 3));
    }
    return {directionAlongRoute(actor, mind) * speed};
}

Intent chase(const World& world, const Actor& actor, Mind& mind, const Actor& target)
{
    const CharacterTraits& traits = world.traitsOf(actor);
    const glm::vec3 toTarget = directionOf(flattened(target.position() - actor.position()));
    if (actor.gapTo(target) < traits.reach * 0.7F && actor.sharesHeightWith(target) &&
        world.collision().isClearBetween(actor.chest(), target.chest(), Block::Shots))
        return {.facing = toTarget, .strike = true};

    if (--mind.ticksToPlan <= 0) {
        planRoute(world, actor, mind, target.position());
        mind.ticksToPlan = ticksBetweenPlans;
    }
    // The navmesh keeps clear of walls, so the last steps to a target beside one go straight.
    const glm::vec3 direction = directionAlongRoute(actor, mind);
    const bool isLastStep = mind.route.empty() && actor.gapTo(target) < traits.reach + 1;
    return {(isLastStep ? toTarget : direction) * traits.speed, mind.route.empty() ? toTarget : glm::vec3(0)};
}

Intent flee(World& world, const Actor& actor, Mind& mind, const Actor& threat)
{
    if (--mind.ticksToPlan <= 0) {
        const glm::vec3 away = directionOf(flattened(actor.position() - threat.position()));
        const glm::vec3 refuge = actor.position() + away * 6.0F + world.random().inDisc(3);
        planRoute(world, actor, mind, world.paths().nearestPoint(refuge, glm::vec3(8)).value_or(mind.home));
        mind.ticksToPlan = 2 * ticksBetweenPlans;
    }
    return {directionAlongRoute(actor, mind) * world.traitsOf(actor).speed};
}

} // namespace

const Mind* Minds::find(ActorId actor) const
{
    const auto found = std::ranges::lower_bound(state(), actor, {}, &Mind::actor);
    return found != state().end() && found->actor == actor ? &*found : nullptr;
}

void Minds::matchActors(const World& world)
{
    std::vector<Mind>& minds = mutableState();
    std::erase_if(minds, [&](const Mind& mind) {
        const Actor* actor = world.find(mind.actor);
        return !actor || !actor->isAlive() || actor->role != mind.role;
    });
    for (const Actor& actor : world.actors()) {
        if (actor.isAlive() && actor.role != Role::Player && !find(actor.id))
            minds.insert(std::ranges::lower_bound(minds, actor.id, {}, &Mind::actor),
                         {actor.id, actor.role, actor.position()});
    }
}

void Minds::tick(World& world)
{
    matchActors(world);
    for (Mind& mind : mutableState()) {
        Actor& actor = *world.find(mind.actor);
        const Actor* target = chooseTarget(world, actor, mind);
        const Mode withTarget = actor.role == Role::Neutral ? Mode::Flee : Mode::Chase;
        const Mode mode = target ? withTarget : Mode::Wander;
        if (std::exchange(mind.mode, mode) != mode)
            mind.ticksToPlan = 0;
        mind.target = target ? target->id : ActorId::None;

        if (!target)
            actor.intent = wander(world, actor, mind);
        else
            actor.intent = mode == Mode::Flee ? flee(world, actor, mind, *target) : chase(world, actor, mind, *target);
    }
}

} // namespace skerry
