#include "plugins/minds/runtime/Crowd.h"

namespace skerry {

namespace {

constexpr size_t polygonsLookedAhead = 24;
constexpr float cornerBerth = 0.2F;
constexpr float linkReach = 0.4F;

/// It aims a little wide of a corner. That keeps it off the wall, and brings the next corner into view in passing.
void findCorner(const NavQuery& query, Walker& walker)
{
    const std::span<const PolygonRef> all = walker.corridor.polygons;
    const std::span<const PolygonRef> ahead = all.first(std::min(all.size(), polygonsLookedAhead));
    const glm::vec3 here = walker.spot.point;
    std::array<NavCorner, 3> buffer;
    std::span<NavCorner> corners = query.corners(here, ahead, walker.corridor.end, buffer);
    while (corners.size() > 1 && !corners.front().link && levelDistance(corners.front().point, here) < 0.01F)
        corners = corners.subspan(1);

    walker.corner = corners.empty() ? NavCorner{here} : corners.front();
    walker.hasCorner = true;
    walker.isLastCorner = ahead.size() == all.size() && !walker.corner.polygon && !walker.corner.link;
    // The line to such a point can lead into a nook, so one that is stuck tries the corner itself too.
    if (corners.size() > 1 && !walker.corner.link && walker.stuckSeconds % 2 == 0) {
        const glm::vec3 in = directionOf(flattened(corners[0].point - here));
        const glm::vec3 out = directionOf(flattened(corners[1].point - corners[0].point));
        walker.corner.point += directionOf(in - out) * cornerBerth;
    }
}

void beginLeap(const NavQuery& query, Walker& walker, const Actor& actor)
{
    std::vector<PolygonRef>& polygons = walker.corridor.polygons;
    const auto link = std::ranges::find(polygons, walker.corner.link);
    walker.hasCorner = false;
    if (link == polygons.end() || link + 1 == polygons.end())
        return;
    walker.leap = query.leapOver(*link);
    polygons.erase(polygons.begin(), link + 1);
    walker.spot = {polygons.front(), walker.leap.to};
    walker.leap.runUp = walker.leap.runUp > 0 ? levelDistance(walker.leap.takeOff(), actor.position()) : 0;
    walker.leap.from = actor.position();
    walker.isLeaping = true;
    walker.leapTicks = 0;
}

void checkProgress(Walker& walker)
{
    const bool hasMoved =
        glm::distance(std::exchange(walker.checkedAt, walker.spot.point), walker.spot.point) > walker.speed * 0.1F;
    walker.stuckSeconds = hasMoved ? 0 : walker.stuckSeconds + 1;
    if (walker.stuckSeconds % 3 == 2)
        walker.needsPlan = true;
}

} // namespace

void steerWalker(const World& world, Walker& walker, Actor& actor, std::vector<glm::vec3>& leapers)
{
    if (walker.isLeaping) {
        actor.intent = {directionOf(flattened(walker.leap.to - walker.leap.from)) * walker.speed};
        return;
    }
    if (!walker.spot || walker.corridor.polygons.empty()) {
        // Until its turn for a search comes it makes straight for the goal, and the navmesh keeps it from harm.
        if (walker.isOnMesh)
            actor.intent.velocity = directionOf(flattened(walker.goal - actor.position())) * walker.speed;
        return;
    }

    const NavQuery& query = world.paths(walker.size).query();
    if (isTurnOf(world, actor.id, ticksPerSecond))
        checkProgress(walker);
    // A search goes by the middles of edges, which bends its way more than need be.
    if (isTurnOf(world, actor.id, 32))
        query.straighten(walker.corridor, walker.spot.point);
    const float stride = walker.speed * tickSeconds;
    if (!walker.hasCorner || isTurnOf(world, actor.id, 8) ||
        levelDistance(walker.corner.point, walker.spot.point) < 2 * cornerBerth + stride)
        findCorner(query, walker);

    const float left = levelDistance(walker.corner.point, walker.spot.point);
    if (walker.corner.link && left < linkReach + stride && actor.body.isGrounded &&
        levelDistance(actor.position(), walker.spot.point) < linkReach) {
        const glm::vec3 landing = query.leapOver(walker.corner.link).to;
        const auto isInTheWay = [&](glm::vec3 other) {
            return glm::distance(other, landing) < 1.5F || glm::distance(other, actor.position()) < 1.5F;
        };
        if (std::ranges::none_of(leapers, isInTheWay)) {
            beginLeap(query, walker, actor);
            leapers.insert(leapers.end(), {actor.position(), landing});
        }
        return;
    }
    if (walker.isLastCorner && left <= std::max(walker.nearEnough, 2 * stride)) {
        walker.needsPlan = walker.needsPlan || std::exchange(walker.searchesOn, false);
        if (!walker.needsPlan)
            walker.errand = walker.corridor.isComplete ? Walker::Errand::Arrived : Walker::Errand::Blocked;
        return;
    }

    // One that has been thrown clear goes back to the navmesh first.
    const bool isFarOff = !walker.isOnMesh && levelDistance(actor.position(), walker.spot.point) > 0.6F;
    const glm::vec3 course =
        directionOf(flattened((isFarOff ? walker.spot.point : walker.corner.point) - actor.position()));
    const glm::vec3 wish =
        course + walker.swerve * (walker.isLastCorner || walker.corner.link ? std::min(1.0F, left) : 1);
    actor.intent.velocity = wish * (walker.speed / std::max(1.0F, glm::length(wish)));
}

} // namespace skerry
