#include "plugins/minds/runtime/Npc.h"

namespace skerry {

namespace {

float strollingSpeed(const Npc& npc)
{
    return npc.traits.speed * npc.traits.wanderPace;
}

/// Others may stand where it is going.
bool hasEnded(const Walker& walker)
{
    return walker.isDone() || (walker.stuckSeconds >= 2 && glm::distance(walker.spot.point, walker.goal) < 4);
}

void wander(Npc& npc)
{
    Mind& mind = npc.mind;
    if (npc.enter(Mode::Wander, "no_target", mind.home))
        npc.walker.stop();
    if (npc.walker.errand != Walker::Errand::None) {
        if (!hasEnded(npc.walker) && npc.walker.stuckSeconds < 4)
            return;
        npc.walker.stop();
        mind.ticksToPlan = ticksIn(npc.traits.restTime * npc.world.random().between(0.5F, 1.5F));
    }
    if (--mind.ticksToPlan > 0 || !npc.walker.spot || npc.traits.speed <= 0)
        return;

    mind.ticksToPlan = ticksPerSecond / 4;
    if (npc.traits.wanderRadius <= 0 && npc.distanceTo(mind.home) < 1)
        return;
    if (const NavSpot spot =
            npc.query().randomSpot(npc.walker.spot, mind.home, npc.traits.wanderRadius, npc.world.random())) {
        mind.failedStrolls = 0;
        npc.goTo(spot.point, strollingSpeed(npc), 0.3F);
        npc.decide(Mode::Wander, "rested", spot.point);
    } else if (++mind.failedStrolls % 12 == 0) {
        // There is no walking home from here.
        mind.home = npc.walker.spot.point;
    }
}

void settle(Npc& npc, glm::vec3 place)
{
    npc.mind.home = place;
    npc.mind.hasArrived = true;
    npc.mind.isSent = false;
    npc.cause = QLatin1String("arrived");
    wander(npc);
}

void travel(Npc& npc, glm::vec3 place)
{
    if (npc.enter(Mode::Travel, "sent", place) || npc.walker.errand == Walker::Errand::None)
        npc.goTo(place, npc.traits.speed, 1);
    // One that is blocked waits there, for a gate may open.
    if (npc.walker.errand != Walker::Errand::Blocked && hasEnded(npc.walker))
        settle(npc, place);
}

void patrol(Npc& npc, const PatrolPath& path)
{
    Mind& mind = npc.mind;
    const auto count = static_cast<int>(path.points.size());
    const float speed = path.isRun ? npc.traits.speed : strollingSpeed(npc);
    if (mind.waypoint < 0 || mind.waypoint >= count) {
        const auto nearest = std::ranges::min_element(
            path.points, {}, [&](const PatrolPoint& point) { return npc.distanceTo(point.at); });
        mind.waypoint = static_cast<int>(nearest - path.points.begin());
    }
    const PatrolPoint& point = path.points[mind.waypoint];
    if (npc.enter(Mode::Patrol, "no_target", point.at))
        npc.goTo(point.at, speed, 0.6F);

    if (npc.walker.errand == Walker::Errand::None) {
        if (--mind.ticksToPlan > 0)
            return;
        npc.goTo(point.at, speed, 0.6F);
        npc.decide(Mode::Patrol, "arrived", point.at);
    } else if (hasEnded(npc.walker)) {
        mind.ticksToPlan = ticksIn(std::max(point.wait, npc.walker.errand == Walker::Errand::Blocked ? 1.0F : 0.0F));
        npc.walker.stop();
        if (path.end == PatrolPath::End::Stay && mind.waypoint == count - 1) {
            settle(npc, point.at);
            return;
        }
        mind.walksBack =
            path.end == PatrolPath::End::Reverse && mind.waypoint > 0 && (mind.walksBack || mind.waypoint == count - 1);
        mind.waypoint = (mind.waypoint + (mind.walksBack ? -1 : 1)) % count;
    }
}

void hunt(Npc& npc, const Actor& player)
{
    // A friend follows, and leaves some room.
    const float room = areOpposed(npc.actor.role, player.role) ? 0.5F : 3;
    if (npc.enter(Mode::Hunt, "no_target", player.position()) || npc.hasTurn(20))
        npc.goTo(player.position(), npc.traits.speed, room);
    npc.mind.home = npc.actor.position();
}

} // namespace

void roam(Npc& npc, const PatrolPath* path)
{
    const bool isBound = path && !path->points.empty() && !npc.mind.hasArrived;
    const Actor* player = npc.traits.purpose == Purpose::Hunt ? npc.player : nullptr;
    if (npc.mind.isSent)
        travel(npc, npc.mind.home);
    else if (isBound && path->points.size() == 1)
        travel(npc, path->points.front().at);
    else if (isBound)
        patrol(npc, *path);
    else if (player && player->isAlive())
        hunt(npc, *player);
    else
        wander(npc);
}

} // namespace skerry
