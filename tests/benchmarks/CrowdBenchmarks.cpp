#include "plugins/minds/runtime/Minds.h"
#include "runtime/scene/FieldsYaml.h"
#include "tests/support/CityRig.h"

#include <benchmark/benchmark.h>
#include <glm/gtc/type_ptr.hpp>
#include <recastnavigation/DetourCrowd.h>

namespace skerry {

namespace {

constexpr float crowdSpeed = 4.5F;
constexpr float arrivedWithin = 1.5F;

struct Trip {
    glm::vec3 start{};
    glm::vec3 goal{};
};

/// The default city, with the player on the street and a spawn source that only lends its traits.
const PlayableLevel& crowdTown()
{
    static const PlayableLevel level = [] {
        const glm::vec3 street = placesOf(cityProject({}).playable().stage).street;
        return cityProject({}, QString("start: {position: %1, player_start: {health: 100000}}\n"
                                       "folk: {spawn_source: {archetype: kit/ghoul.archetype.yaml, running: false, "
                                       "speed: %2, wander_radius: 0}}")
                                   .arg(valueText(street))
                                   .arg(crowdSpeed))
            .playable();
    }();
    return level;
}

/// From anywhere at street level, indoors or out, to a place at least 150 m away.
std::vector<Trip> crossTownTrips(int64_t count)
{
    const PathFinder paths(crowdTown().navMesh, 64);
    const glm::vec3 street = placesOf(crowdTown().stage).street;
    Random random(7);
    const auto somewhere = [&] {
        while (true) {
            const auto point = paths.nearestPoint({random.between(-128, 128), street.y, random.between(-128, 128)},
                                                  {0.1F, 0.5F, 0.1F});
            if (point && paths.connects(street, *point))
                return *point;
        }
    };
    std::vector<Trip> trips;
    while (std::ssize(trips) < count) {
        if (const Trip trip{somewhere(), somewhere()}; glm::distance(trip.start, trip.goal) >= 150)
            trips.push_back(trip);
    }
    return trips;
}

struct AgentView {
    glm::vec3 position{};
    bool hasFullPath = false;
};

/// The pairs of bodies that cut more than 5 cm into each other.
int overlapsAmong(const std::vector<AgentView>& agents)
{
    const Capsule body = CharacterTraits().capsule();
    NeighbourGrid grid(2);
    for (size_t i = 0; i < agents.size(); ++i)
        grid.add(i, agents[i].position);
    grid.sort();
    int pairs = 0;
    for (size_t i = 0; i < agents.size(); ++i) {
        grid.visitNear(agents[i].position, 2 * body.radius - 0.05F, [&](const NeighbourGrid::Entry& other) {
            pairs += other.index > i && std::abs(other.position.y - agents[i].position.y) < body.height ? 1 : 0;
        });
    }
    return pairs;
}

double threadMilliseconds()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// Times `tick`, and judges both crowds by the same measures in between.
void runCrowd(benchmark::State& state, const std::vector<Trip>& trips, const std::function<void()>& tick,
              const std::function<AgentView(size_t)>& look)
{
    std::vector<AgentView> agents(trips.size());
    std::vector<bool> hasArrived(trips.size());
    std::vector<double> cpuTimes;
    double overlaps = 0;
    double moves = 0;
    double chances = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        QElapsedTimer clock;
        clock.start();
        const double cpuBefore = threadMilliseconds();
        tick();
        cpuTimes.push_back(threadMilliseconds() - cpuBefore);
        state.SetIterationTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);

        for (size_t i = 0; i < trips.size(); ++i) {
            const glm::vec3 before = std::exchange(agents[i], look(i)).position;
            hasArrived[i] = hasArrived[i] || glm::distance(agents[i].position, trips[i].goal) < arrivedWithin;
            chances += hasArrived[i] ? 0 : 1;
            moves += !hasArrived[i] && before != agents[i].position ? 1 : 0;
        }
        overlaps += overlapsAmong(agents);
        if (cpuTimes.size() == ticksPerSecond)
            state.counters["paths_at_1s"] =
                static_cast<double>(std::ranges::count(agents, true, &AgentView::hasFullPath));
    }
    const auto ticks = static_cast<double>(cpuTimes.size());
    state.counters["arrived"] = static_cast<double>(std::ranges::count(hasArrived, true));
    state.counters["moving_%"] = 100 * moves / chances;
    state.counters["overlaps"] = overlaps / ticks;
    state.counters["cpu_ms"] = std::accumulate(cpuTimes.begin(), cpuTimes.end(), 0.0) / ticks;
    state.counters["worst_cpu_ms"] = std::ranges::max(cpuTimes);
}

/// The whole of the game's tick: every system, with perception and decisions.
void crowdOurs(benchmark::State& state)
{
    const std::vector<Trip> trips = crossTownTrips(state.range());
    World world(crowdTown(), testRegistry().runtime, 1);
    const TraitsId traits = world.traitsFor({EntityId("folk"), "spawn_source", AssetPath("kit/ghoul.archetype.yaml")});
    std::vector<ActorId> actors;
    TickInput input;
    for (const Trip& trip : trips) {
        actors.push_back(world.addActor(traits, trip.start, 0).id);
        input.commands.push_back({"send", actors.back(), trip.goal});
    }
    world.player()->isInvulnerable = true;
    const auto look = [&](size_t i) {
        const Walker& walker = *world.system<Crowd>().find(actors[i]);
        return AgentView{world.find(actors[i])->position(), walker.corridor.isComplete};
    };
    runCrowd(state, trips, [&] { world.tick(std::exchange(input, {})); }, look);
}

/// With the settings of Recast's demo, on the same navmesh.
void crowdBaseline(benchmark::State& state)
{
    const std::vector<Trip> trips = crossTownTrips(state.range());
    const Capsule body = CharacterTraits().capsule();
    dtCrowd crowd;
    crowd.init(static_cast<int>(trips.size()), body.radius,
               const_cast<dtNavMesh*>(&crowdTown().navMesh->layer().detour()));
    dtCrowdAgentParams params{};
    params.radius = body.radius;
    params.height = body.height;
    params.maxAcceleration = CharacterTraits().acceleration;
    params.maxSpeed = crowdSpeed;
    params.collisionQueryRange = 12 * body.radius;
    params.pathOptimizationRange = 30 * body.radius;
    params.updateFlags =
        DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO | DT_CROWD_OBSTACLE_AVOIDANCE;

    const NavQuery query(crowdTown().navMesh, {}, 64);
    for (const Trip& trip : trips) {
        const NavSpot goal = query.nearest(trip.goal);
        crowd.requestMoveTarget(crowd.addAgent(&trip.start.x, &params), goal.polygon, &goal.point.x);
    }
    const auto look = [&](size_t i) {
        const dtCrowdAgent& agent = *crowd.getAgent(static_cast<int>(i));
        return AgentView{glm::make_vec3(agent.npos), agent.corridor.getLastPoly() == agent.targetRef};
    };
    runCrowd(state, trips, [&] { crowd.update(tickSeconds, nullptr); }, look);
}

/// A minute and a half, in which the longest trip can be made.
void forNinetySeconds(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Iterations(90 * ticksPerSecond)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(crowdOurs)->Name("crowd/ours")->Arg(200)->Arg(1000)->Arg(5000)->Apply(forNinetySeconds);
BENCHMARK(crowdBaseline)->Name("crowd/baseline")->Arg(200)->Arg(1000)->Apply(forNinetySeconds);

} // namespace

} // namespace skerry
