#include "plugins/minds/runtime/Crowd.h"
#include "runtime/simulation/LiveNavMesh.h"

namespace skerry {

namespace {

/// A search that has begun is finished, so a tick can take one search more than this.
constexpr int searchStepsPerTick = 24000;
constexpr float searchHaste = 1.5F;
constexpr size_t waysKept = 12;

/// How near a change must be for a walker to look for a better way.
constexpr float changesNoticedWithin = 40;

} // namespace

std::span<Walker> Crowd::gather(const World& world)
{
    matchActors(mutableState().walkers, world.actors());
    followNavMesh(world);
    return mutableState().walkers;
}

void Crowd::followNavMesh(const World& world)
{
    const LiveNavState& live = world.system<LiveNavMesh>().state();
    if (std::exchange(mutableState().meshRevision, live.revision) == live.revision)
        return;
    mutableState().knownWays.clear();
    for (size_t i = 0; i < state().walkers.size(); ++i) {
        Walker& walker = mutableState().walkers[i];
        const NavQuery& query = world.paths(walker.size).query();
        const auto isNearChange = [&](const Bounds& region) {
            return std::min(region.distanceTo(walker.spot.point), region.distanceTo(walker.goal)) <
                   changesNoticedWithin;
        };
        std::vector<PolygonRef>& polygons = walker.corridor.polygons;
        const auto gone = std::ranges::find_if(polygons, [&](PolygonRef polygon) { return !query.exists(polygon); });
        const bool isCut = gone != polygons.end();
        if (walker.errand != Walker::Errand::None && walker.errand != Walker::Errand::Arrived &&
            (isCut || !walker.corridor.isComplete || std::ranges::any_of(live.landed, isNearChange))) {
            walker.needsPlan = true;
            walker.errand = Walker::Errand::UnderWay;
        }
        if (isCut) {
            polygons.erase(gone, polygons.end());
            walker.corridor.isComplete = walker.hasCorner = false;
        }
        if (walker.spot && !query.exists(walker.spot.polygon)) {
            walker.isOnMesh = false;
            walker.spot = query.nearest(walker.isLeaping ? walker.leap.to : world.actors()[i].position(), {2, 1, 2});
        }
    }
}

bool Crowd::takeKnownWay(Walker& walker, const Agility& agility, const NavSpot& goal) const
{
    for (const CrowdState::KnownWay& way : state().knownWays) {
        if (way.polygons.back() != goal.polygon || way.size != walker.size ||
            way.agility.jumpHeight != agility.jumpHeight || way.agility.speed != agility.speed)
            continue;
        if (const auto here = std::ranges::find(way.polygons, walker.spot.polygon); here != way.polygons.end()) {
            walker.corridor = {{here, way.polygons.end()}, goal.point, true};
            return true;
        }
    }
    return false;
}

/// Returns the work that it took.
int Crowd::planFor(World& world, Walker& walker, const Actor& actor)
{
    constexpr int stepsToSetOut = 12;
    const NavQuery& query = world.paths(walker.size).query();
    const Agility agility = agilityOf(world.traitsOf(actor));
    walker.needsPlan = walker.hasCorner = walker.searchesOn = false;
    walker.goalMoves = 0;
    NavSpot goal = query.nearest(walker.goal);
    const bool isGoalOnMesh = bool(goal);
    if (!goal)
        goal = query.nearest(walker.goal, glm::vec3(12));
    if (!goal) {
        walker.corridor = {{walker.spot.polygon}, walker.spot.point};
        return stepsToSetOut;
    }
    if (isGoalOnMesh && takeKnownWay(walker, agility, goal))
        return stepsToSetOut;

    NavSearch search = query.search(walker.spot, goal, {agility, searchHaste});
    if (search.ranOutOfNodes)
        world.announce({events::searchLimited, actor.id, actor.position()});
    std::vector<CrowdState::KnownWay>& ways = mutableState().knownWays;
    if (search.corridor.isComplete && search.steps > 200) {
        if (ways.size() == waysKept)
            ways.erase(ways.begin());
        ways.push_back({walker.size, agility, search.corridor.polygons});
    }
    walker.corridor = std::move(search.corridor);
    walker.corridor.isComplete = walker.corridor.isComplete && isGoalOnMesh;
    walker.searchesOn = search.ranOutOfNodes;
    query.straighten(walker.corridor, walker.spot.point);
    return search.steps + stepsToSetOut;
}

void Crowd::plan(World& world)
{
    std::vector<Walker>& walkers = mutableState().walkers;
    int stepsLeft = searchStepsPerTick;
    for (size_t tried = 0; tried < walkers.size() && stepsLeft > 0; ++tried) {
        const size_t i = mutableState().nextToPlan < walkers.size() ? mutableState().nextToPlan : 0;
        mutableState().nextToPlan = static_cast<uint32_t>(i + 1);
        if (walkers[i].needsPlan && walkers[i].spot && !walkers[i].isLeaping)
            stepsLeft -= planFor(world, walkers[i], world.actors()[i]);
    }
}

void Crowd::steer(World& world)
{
    plan(world);
    std::vector<glm::vec3> leapers;
    for (const Walker& walker : state().walkers) {
        if (walker.isLeaping)
            leapers.insert(leapers.end(), {walker.leftAt, walker.leap.to});
    }
    for (size_t i = 0; i < state().walkers.size(); ++i) {
        if (state().walkers[i].errand == Walker::Errand::UnderWay)
            steerWalker(world, mutableState().walkers[i], world.actors()[i], leapers);
    }
}

} // namespace skerry
