#include "plugins/terrain/editor/Brushes.h"
#include "plugins/terrain/editor/Generating.h"
#include "runtime/render/Renderer.h"
#include "tests/support/TerrainRig.h"

#include <QElapsedTimer>
#include <QOffscreenSurface>

#include <benchmark/benchmark.h>
#include <malloc.h>

namespace skerry {

namespace {

/// Hills with a metre for each sample, every tile of them sculpted and saved. The navmesh covers only the middle.
TestProject sculptedHills(int64_t samples, const QString& plants = "[]")
{
    TestProject project = terrainProject(
        QString("samples: [%1, %1], size: [%2, %2], height: 80, plants: %3").arg(samples).arg(samples - 1).arg(plants),
        "area: {position: [0, 90, 0], navigation: {size: [16, 16]}}\nsun: {rotation: [-48, 35, 0], sun: {}}");
    TerrainRig rig(project);
    Progress progress;
    rig.edit([&](Ground& ground) {
        ground.heights = must(generateHeights({Landform::Hills, 1, 0.4F, 120}, ground, progress));
    });
    must(rig.document().save());
    return project;
}

/// A figure of /proc/self/status.
double processMegabytes(const QByteArray& name)
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf(name) + name.size() + 1).simplified().split(' ').first().toDouble() / 1024;
}

/// One dab through the document, then its meshes in full detail, and a collision query under it.
void terrainDab(benchmark::State& state, const std::function<void(Ground&, const Dab&)>& brush)
{
    const TestProject project = sculptedHills(state.range(0));
    TerrainRig rig(project);
    TerrainEdit edit(rig.bench(), currentTerrain(rig.bench()).value(), "Dab");
    // A parallel view of 200 m from above, which counts as so near that every mesh has all its samples.
    const Camera camera{{0, 90, 0}, 0, -pi / 2, 2 * std::atan(100 / 0.1F), 0.1F};
    Dab dab{{}, 64, 0.7F, 0.1F};
    for (auto step : state) {
        dab.center = forwardOf(static_cast<float>(dab.number++) / 10) * 30.0F;
        brush(edit.change(dab.samples(edit.ground())), dab);
        edit.show();
        Frame frame(camera, {640, 360});
        rig.bench().stage().draw(frame);
        benchmark::DoNotOptimize(
            CollisionWorld(rig.bench().stage().solids()).raycast({dab.center + up * 70.0F, -up}, 100));
        benchmark::DoNotOptimize(step);
    }
}

void raiseAndLower(Ground& ground, const Dab& dab)
{
    raiseGround(ground, dab, dab.number % 2 == 0 ? 1 : -1);
}

void paintInTurn(Ground& ground, const Dab& dab)
{
    paintGround(ground, dab, dab.number / 8 % 4);
}

/// From the files to the meshes of a first view. `megabytes` is the whole process at its largest.
void terrainOpen(benchmark::State& state)
{
    const TestProject project = sculptedHills(state.range(0));
    malloc_trim(0);
    if (QFile peak("/proc/self/clear_refs"); peak.open(QIODevice::WriteOnly))
        peak.write("5");
    for (auto step : state) {
        const auto bench = must(Workbench::open(project.folder(), {}, testRegistry()));
        waitFor([&] { return bench->isPrepared(); });
        Frame frame(Camera::lookingAt({0, 90, 110}, {0, 40, 0}), {1280, 720});
        bench->stage().draw(frame);
        benchmark::DoNotOptimize(step);
    }
    state.counters["megabytes"] = processMegabytes("VmHWM");
}

void terrainGenerate(benchmark::State& state)
{
    const Ground ground(Terrain{.heightmap = {}, .samples = glm::vec2(static_cast<float>(state.range(0))), .paths = {}},
                        nullptr);
    Progress progress;
    for (auto step : state) {
        benchmark::DoNotOptimize(generateHeights({}, ground, progress));
        benchmark::DoNotOptimize(step);
    }
}

/// Draws stages at 640×360 while the camera turns on the spot.
class Turntable {
public:
    Turntable() { m_surface.create(); }

    struct Cost {
        double milliseconds = 0;
        double drawCalls = 0;
        double triangles = 0;
    };

    Cost turn(const Stage& stage, glm::vec3 eye)
    {
        if (!m_renderer)
            m_renderer.emplace(m_surface);
        constexpr int frames = 24;
        Cost cost;
        QElapsedTimer clock;
        clock.start();
        for (int i = 0; i < frames; ++i) {
            Frame frame({eye, 2 * pi * static_cast<float>(i) / frames, -0.1F}, {640, 360});
            stage.draw(frame);
            m_renderer->render(frame);
            cost.drawCalls = std::max<double>(cost.drawCalls, m_renderer->drawCalls());
            for (const Frame::Draw& draw : frame.draws())
                cost.triangles += static_cast<double>(draw.mesh->indices.size()) / 3 / frames;
        }
        cost.milliseconds = static_cast<double>(clock.nsecsElapsed()) / 1e6 / frames;
        return cost;
    }

private:
    QOffscreenSurface m_surface;
    std::optional<Renderer> m_renderer;
};

bool skipsWithoutGraphics(benchmark::State& state)
{
    const auto driver = findGraphicsDriver();
    if (!driver)
        state.SkipWithError(qPrintable(driver.error().message));
    return !driver;
}

/// What the plants of a square kilometre add to a frame seen from among them. Half are trees.
void terrainForest(benchmark::State& state)
{
    if (skipsWithoutGraphics(state))
        return;
    QStringList kinds;
    for (const auto& [share, kind] : {std::pair(0.2, "model: kit/tree.glb"),
                                      {0.3, "model: kit/pine.glb"},
                                      {0.1, "model: kit/rock.glb, reach: 200"},
                                      {0.15, "model: kit/bush.glb, reach: 120"},
                                      {0.25, "model: kit/grass.glb, reach: 35"}})
        kinds.append(QString("{%1, automatic: true, slope: [0, 90], density: %2}")
                         .arg(kind)
                         .arg(share * static_cast<double>(state.range(0)) / 10450));
    const TestProject forest = sculptedHills(1025, '[' + kinds.join(", ") + ']');
    const TestProject bare = sculptedHills(1025);
    TerrainRig planted(forest);
    TerrainRig unplanted(bare);
    const glm::vec3 eye(0, planted.heightAt(0, 0) + 2.5F, 0);
    Turntable withPlants;
    Turntable without;
    withPlants.turn(planted.bench().stage(), eye);
    without.turn(unplanted.bench().stage(), eye);
    for (auto step : state) {
        const auto all = withPlants.turn(planted.bench().stage(), eye);
        const auto ground = without.turn(unplanted.bench().stage(), eye);
        state.SetIterationTime(std::max(all.milliseconds - ground.milliseconds, 0.0) / 1000);
        state.counters["frame_ms"] = all.milliseconds;
        state.counters["added_draws"] = all.drawCalls - ground.drawCalls;
        state.counters["added_triangles"] = all.triangles - ground.triangles;
        benchmark::DoNotOptimize(step);
    }
    state.counters["plants"] = static_cast<double>(planted.plants().size());
}

/// A frame of the sample's scenery, from the village.
void terrainSampleFrame(benchmark::State& state)
{
    if (skipsWithoutGraphics(state))
        return;
    const Stage stage = TestProject::copyOfSample("three-keys").playable().stage;
    const glm::vec3 eye(0, 6, 37);
    Turntable turntable;
    turntable.turn(stage, eye);
    for (auto step : state) {
        const auto cost = turntable.turn(stage, eye);
        state.SetIterationTime(cost.milliseconds / 1000);
        state.counters["draws"] = cost.drawCalls;
        state.counters["triangles"] = cost.triangles;
        benchmark::DoNotOptimize(step);
    }
}

void onSmallAndLargeTerrain(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(513)->Arg(4097)->UseRealTime()->Unit(benchmark::kMillisecond);
}

} // namespace

BENCHMARK_CAPTURE(terrainDab, raise, raiseAndLower)
    ->Name("terrain/dab")
    ->Apply(onSmallAndLargeTerrain)
    ->Iterations(500);
BENCHMARK_CAPTURE(terrainDab, smooth, smoothGround)
    ->Name("terrain/dab-smooth")
    ->Apply(onSmallAndLargeTerrain)
    ->Iterations(500);
BENCHMARK_CAPTURE(terrainDab, paint, paintInTurn)
    ->Name("terrain/dab-paint")
    ->Apply(onSmallAndLargeTerrain)
    ->Iterations(500);
BENCHMARK_CAPTURE(terrainDab, erode, washGround)
    ->Name("terrain/dab-erode")
    ->Apply(onSmallAndLargeTerrain)
    ->Iterations(500);
BENCHMARK(terrainOpen)->Name("terrain/open")->Apply(onSmallAndLargeTerrain)->Iterations(3);
BENCHMARK(terrainGenerate)->Name("terrain/generate")->Apply(onSmallAndLargeTerrain);
BENCHMARK(terrainForest)
    ->Name("terrain/plants")
    ->Arg(10'000)
    ->Arg(100'000)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond)
    ->Iterations(4);
BENCHMARK(terrainSampleFrame)
    ->Name("terrain/sample-frame")
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond)
    ->Iterations(4);

} // namespace skerry
