#include "plugins/minds/runtime/Crowd.h"

namespace skerry {

namespace {

constexpr size_t polygonsLookedAhead = 24;
constexpr float cornerReach = 0.15F;
constexpr float linkReach = 0.4F;

/// Returns the corner after it too, or the same again.
glm::vec3 findCorner(const NavQuery& query, Walker& walker, size_t cornersAhead)
{
    const std::span<const PolygonRef> all = walker.corridor.polygons;
    const std::span<const PolygonRef> ahead = all.first(std::min(all.size(), polygonsLookedAhead));
    std::array<NavCorner, 4> buffer;
    std::span<NavCorner> corners =
        query.corners(walker.spot.point, ahead, walker.corridor.end, std::span(buffer).first(cornersAhead + 1));
    const auto isPassed = [&](const NavCorner& corner) {
        return !corner.link && levelDistance(corner.point, walker.spot.point) < cornerReach;
    };
    if (corners.size() == cornersAhead + 1 && cornersAhead < 3 && std::ranges::all_of(corners, isPassed))
        return findCorner(query, walker, 3);
    while (corners.size() > 1 && isPassed(corners.front()))
        corners = corners.subspan(1);

    walker.corner = corners.empty() ? NavCorner{walker.spot.point} : corners.front();
    walker.hasCorner = true;
    walker.isLastCorner = ahead.size() == all.size() && !walker.corner.link &&
                          (levelDistance(walker.corner.point, walker.corridor.end) < 0.01F ||
                           (corners.size() <= 1 && isPassed(walker.corner)));
    return corners.size() > 1 && !walker.corner.link ? corners[1].point : walker.corner.point;
}

/// A search goes by the middles of edges, which bends its way more than need be.
void straightenAhead(const NavQuery& query, Walker& walker)
{
    const glm::vec3 later = findCorner(query, walker, 2);
    if (later != walker.corner.point) {
        query.straighten(walker.corridor, walker.spot.point, later);
        walker.hasCorner = false;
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

void steerWalker(const World& world, Walker& walker, Actor& actor)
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
    if (isTurnOf(world, actor.id, 32))
        straightenAhead(query, walker);
    const float stride = walker.speed * tickSeconds;
    if (!walker.hasCorner || isTurnOf(world, actor.id, 8) ||
        levelDistance(walker.corner.point, walker.spot.point) < cornerReach + stride)
        findCorner(query, walker, 1);

    const float left = levelDistance(walker.corner.point, walker.spot.point);
    if (walker.corner.link && left < linkReach + stride && actor.body.isGrounded &&
        levelDistance(actor.position(), walker.spot.point) < linkReach) {
        beginLeap(query, walker, actor);
        return;
    }
    if (walker.isLastCorner && left <= std::max(walker.nearEnough, cornerReach)) {
        walker.needsPlan = walker.needsPlan || std::exchange(walker.searchesOn, false);
        if (!walker.needsPlan)
            walker.errand = walker.corridor.isComplete ? Walker::Errand::Arrived : Walker::Errand::Blocked;
        return;
    }

    // One that has been thrown clear goes back to the navmesh first.
    const bool isFarOff = !walker.isOnMesh && levelDistance(actor.position(), walker.spot.point) > 0.6F;
    const glm::vec3 course =
        directionOf(flattened((isFarOff ? walker.spot.point : walker.corner.point) - actor.position()));
    const glm::vec3 wish = course + walker.swerve * std::min(1.0F, left);
    actor.intent.velocity = wish * (walker.speed / std::max(1.0F, glm::length(wish)));
}

} // namespace skerry
