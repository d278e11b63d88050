#include "plugins/city/editor/LotEditing.h"
#include "runtime/simulation/World.h"
#include "tests/support/CityRig.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <set>

namespace skerry {

namespace {

/// The navmesh, which has benchmarks of its own, covers only the middle.
TestProject cityOfSide(int64_t metres)
{
    return cityProject(QString("size: [%1, %1]").arg(metres),
                       "area: {position: [0, 200, 0], navigation: {size: [16, 16]}}");
}

double allocatedMegabytes()
{
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

/// From the component to meshes, with a new seed each time.
void cityGenerate(benchmark::State& state)
{
    const PlayableLevel playable = cityOfSide(state.range(0)).playable();
    Level level = playable.level;
    double floors = 0;
    double buildings = 0;
    double megabytes = 0;
    for (int seed = 2; auto step : state) {
        level.entities[EntityId("town")].components["city"]["seed"] = seed++;
        const double before = allocatedMegabytes();
        const auto town = townOn(Stage(level, testRegistry().runtime.scenery, *playable.assets));
        town->meshed();
        megabytes = std::max(megabytes, allocatedMegabytes() - before);
        buildings += town->origin().generated->plan().buildingCount();
        for (const city::Lot& lot : town->origin().generated->plan().lots)
            floors += lot.floors();
        benchmark::DoNotOptimize(step);
    }
    state.counters["MB"] = megabytes;
    state.counters["buildings"] = benchmark::Counter(buildings, benchmark::Counter::kAvgIterations);
    state.counters["floors"] = floors / buildings;
}

/// Through the document, to finished meshes.
void cityReroll(benchmark::State& state)
{
    const TestProject project = cityOfSide(state.range(0));
    CityRig rig(project);
    Random random(1);
    for (auto step : state) {
        const city::LevelCity current = rig.city();
        city::LotEditor(rig.document(), current, random.below(60)).reroll(1 + random.below(100000));
        if (!rig.bench().stage().drafted().isEmpty())
            state.SkipWithError("The re-roll was left to the background.");
        rig.town()->meshed();
        benchmark::DoNotOptimize(step);
    }
}

/// Every chunk of the city, on one thread.
void cityMesh(benchmark::State& state)
{
    const auto town = townOn(cityOfSide(state.range(0)).playable().stage);
    std::vector<city::Quad> quads;
    for (auto step : state) {
        double chunks = 0;
        double total = 0;
        town->grid().forEachChunk([&](glm::ivec3 place, const city::ChunkHandle&) {
            quads.clear();
            meshChunk(town->grid(), place, quads);
            total += static_cast<double>(quads.size());
            ++chunks;
        });
        state.counters["chunks"] = chunks;
        state.counters["quads"] = total;
        benchmark::DoNotOptimize(step);
    }
}

/// A blast of 2 m radius against a wall of a random room. The time is the main thread's; `meshed_ms` is how much later
/// the meshes are ready.
void cityBlast(benchmark::State& state)
{
    World world(cityOfSide(state.range(0)).playable(), testRegistry().runtime, 1);
    const auto pristine = townOn(world.playable().stage);
    const city::CityVoxels& generated = *pristine->origin().generated;
    pristine->meshed();
    Random random(1);
    std::vector<double> seconds;
    double meshing = 0;
    for (auto step : state) {
        std::vector<city::Room> rooms;
        while (rooms.empty())
            rooms = generated.roomsOf(random.below(static_cast<int>(generated.plan().lots.size())));
        const Ray ray{rooms[random.below(static_cast<int>(rooms.size()))].center + up, directionOf(random.inDisc(1))};
        const Blow blow{ray.at(pristine->raycast(ray, 30).value_or(1) - 0.1F), {}, 120, 2};
        QElapsedTimer clock;
        clock.start();
        world.strike(blow);
        state.SetIterationTime(seconds.emplace_back(static_cast<double>(clock.nsecsElapsed()) / 1e9));
        townOn(world.playable().stage)->meshed();
        meshing += static_cast<double>(clock.nsecsElapsed()) / 1e6 - 1000 * seconds.back();
        world.tick({});
        benchmark::DoNotOptimize(step);
    }
    std::ranges::sort(seconds);
    const auto blasts = static_cast<double>(seconds.size());
    state.counters["p99_ms"] = 1000 * seconds[seconds.size() * 99 / 100];
    state.counters["meshed_ms"] = meshing / blasts;
    state.counters["voxels"] =
        static_cast<double>(pristine->grid().solidCount() - townOn(world.playable().stage)->grid().solidCount()) /
        blasts;
}

enum class CityView : uint8_t { Street, Room, Skyline };

/// Choosing what to draw, from many places of one kind. `draws` and `triangles` are the worst of them.
void cityDraw(benchmark::State& state, CityView view)
{
    const Stage stage = cityOfSide(state.range(0)).playable().stage;
    const city::CityVoxels& generated = *townOn(stage)->origin().generated;
    townOn(stage)->meshed();
    Random random(1);
    for (auto step : state) {
        const int lot = random.below(static_cast<int>(generated.plan().lots.size()));
        const std::vector<city::Room>& rooms = generated.roomsOf(lot);
        const glm::vec2 corner =
            generated.plan().lots[lot].center() - generated.plan().lots[lot].metres() / 2.0F - 1.0F;
        glm::vec3 eye(corner.x, view == CityView::Skyline ? 60 : 1.7F, corner.y);
        if (view == CityView::Room && !rooms.empty())
            eye = rooms[random.below(static_cast<int>(rooms.size()))].center + up * 1.7F;
        Frame frame(Camera::lookingAt(eye, view == CityView::Skyline ? glm::vec3(0) : eye + random.inDisc(1)),
                    {1280, 720});
        stage.draw(frame);
        std::set<const Mesh*> meshes;
        size_t triangles = 0;
        for (const Frame::Draw& draw : frame.draws()) {
            meshes.insert(draw.mesh.get());
            triangles += draw.mesh->indices.size() / 3;
        }
        state.counters["draws"] = std::max<double>(state.counters["draws"], static_cast<double>(meshes.size()));
        state.counters["triangles"] = std::max<double>(state.counters["triangles"], static_cast<double>(triangles));
        state.counters["mean_triangles"] += static_cast<double>(triangles) / static_cast<double>(state.max_iterations);
        benchmark::DoNotOptimize(step);
    }
}

/// The default city, and ten times its area.
void bothCities(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(256)->Arg(810)->Unit(benchmark::kMillisecond);
}

} // namespace

BENCHMARK(cityGenerate)->Name("city/generate")->Apply(bothCities)->UseRealTime()->Iterations(5);
BENCHMARK(cityReroll)->Name("city/reroll")->Apply(bothCities)->UseRealTime()->Iterations(60);
BENCHMARK(cityMesh)->Name("city/mesh")->Apply(bothCities)->UseRealTime();
BENCHMARK(cityBlast)->Name("city/blast")->Apply(bothCities)->UseManualTime()->Iterations(300);
BENCHMARK_CAPTURE(cityDraw, street, CityView::Street)
    ->Name("city/draw_street")
    ->Apply(bothCities)
    ->UseRealTime()
    ->Iterations(200);
BENCHMARK_CAPTURE(cityDraw, room, CityView::Room)
    ->Name("city/draw_room")
    ->Apply(bothCities)
    ->UseRealTime()
    ->Iterations(200);
BENCHMARK_CAPTURE(cityDraw, skyline, CityView::Skyline)
    ->Name("city/draw_skyline")
    ->Apply(bothCities)
    ->UseRealTime()
    ->Iterations(200);

} // namespace skerry
