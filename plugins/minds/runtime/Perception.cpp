#include "plugins/minds/runtime/Npc.h"

namespace skerry {

namespace {

constexpr unsigned ticksBetweenLooks = 10;
constexpr size_t mostTargets = 8;
constexpr size_t nearestLookedAt = 4;

bool isOpponent(const Npc& npc, const Actor* other)
{
    return other && other->isAlive() && areOpposed(npc.actor.role, other->role);
}

/// A neutral runs from anyone who hurts it. The others cannot hurt their own side, and so let it pass.
bool bearsGrudge(const Npc& npc, const Actor* other)
{
    return isOpponent(npc, other) ||
           (npc.actor.role == Role::Neutral && other && other->isAlive() && other != &npc.actor);
}

float distanceOf(const Npc& npc, ActorId other)
{
    return npc.distanceTo(npc.world.find(other)->position());
}

/// Says whether the list has grown.
bool lookAround(Npc& npc, const NeighbourGrid& opponents)
{
    std::vector<ActorId>& targets = npc.mind.targets;
    const std::span<const Actor> actors = npc.world.actors();
    thread_local std::vector<std::pair<float, uint32_t>> near;
    near.clear();
    opponents.visitNear(npc.actor.position(), npc.traits.noticeRadius, [&](const NeighbourGrid::Entry& entry) {
        const float distance = npc.distanceTo(entry.position);
        if (distance <= npc.traits.noticeRadius && std::ranges::find(targets, actors[entry.index].id) == targets.end())
            near.emplace_back(distance, entry.index);
    });
    if (near.size() > nearestLookedAt) {
        // And one of the rest, or a throng behind a wall would hide whoever stands in the open.
        std::ranges::sort(near);
        near[nearestLookedAt] =
            near[nearestLookedAt + npc.world.random().below(static_cast<int>(near.size() - nearestLookedAt))];
        near.resize(nearestLookedAt + 1);
    }

    bool hasNoticed = false;
    for (const auto& [distance, index] : near) {
        const auto furthest =
            targets.size() < mostTargets
                ? targets.end()
                : std::ranges::max_element(targets, {}, [&](ActorId id) { return distanceOf(npc, id); });
        if ((furthest != targets.end() && distanceOf(npc, *furthest) <= distance) || !isOpponent(npc, &actors[index]) ||
            !npc.sees(actors[index].chest()))
            continue;
        if (furthest != targets.end())
            targets.erase(furthest);
        targets.push_back(actors[index].id);
        hasNoticed = true;
    }
    return hasNoticed;
}

void keepGrudge(Npc& npc)
{
    Mind& mind = npc.mind;
    // A flinch counts down, so one that has not is a new one.
    const bool isHit = npc.actor.hurtTicks > 0 && npc.actor.hurtTicks >= mind.hurtTicks;
    mind.hurtTicks = npc.actor.hurtTicks;
    if (isHit && bearsGrudge(npc, npc.world.find(npc.actor.lastAttacker))) {
        mind.forced = npc.actor.lastAttacker;
        mind.forcedUnseenTicks = 0;
    }
    if (mind.forced == ActorId::None)
        return;
    const Actor* attacker = npc.world.find(mind.forced);
    if (attacker && npc.hasTurn(ticksBetweenLooks) && npc.sees(attacker->chest()))
        mind.forcedUnseenTicks = 0;
    const int lostAfter = ticksIn(npc.traits.grudgeTime) + static_cast<int>(ticksBetweenLooks);
    if (!bearsGrudge(npc, attacker) || ++mind.forcedUnseenTicks > lostAfter)
        mind.forced = ActorId::None;
}

const char* causeOfChange(const Npc& npc, ActorId before, bool wasForced)
{
    const Mind& mind = npc.mind;
    if (mind.forced != ActorId::None)
        return "attacked";
    if (before == ActorId::None)
        return "noticed";
    if (!isOpponent(npc, npc.world.find(before)))
        return "target_gone";
    if (wasForced)
        return "target_lost";
    return std::ranges::find(mind.targets, before) == mind.targets.end() ? "target_left" : "nearer_target";
}

} // namespace

const Actor* perceive(Npc& npc, const NeighbourGrid& opponents)
{
    Mind& mind = npc.mind;
    const bool wasForced = mind.forced != ActorId::None;
    keepGrudge(npc);
    const float outerRadius = std::max(npc.traits.forgetRadius, npc.traits.noticeRadius);
    const size_t dropped = std::erase_if(mind.targets, [&](ActorId id) {
        const Actor* other = npc.world.find(id);
        return !isOpponent(npc, other) || npc.distanceTo(other->position()) > outerRadius;
    });
    const bool looks = npc.hasTurn(ticksBetweenLooks);
    if (looks)
        lookAround(npc, opponents);

    const ActorId before = mind.target;
    if (mind.forced != ActorId::None || mind.targets.empty())
        mind.target = mind.forced;
    else if (looks || dropped > 0 || wasForced)
        mind.target = std::ranges::min(mind.targets, {}, [&](ActorId id) { return distanceOf(npc, id); });
    if (mind.target != before)
        npc.cause = QLatin1String(causeOfChange(npc, before, wasForced));
    return mind.target == ActorId::None ? nullptr : npc.world.find(mind.target);
}

std::vector<Score> scoreTargets(const Npc& npc)
{
    std::vector<Score> scores;
    if (npc.mind.forced != ActorId::None)
        scores.push_back({QLatin1String("forced"), 2, npc.mind.forced});
    for (const ActorId id : npc.mind.targets)
        scores.push_back({QLatin1String("noticed"), 1 / (1 + distanceOf(npc, id)), id});
    return scores;
}

} // namespace skerry
