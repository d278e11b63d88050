#include "runtime/host/Presentation.h"
#include "tests/benchmarks/SampleTour.h"
#include "tests/support/EditorDriver.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QProcess>

#include <benchmark/benchmark.h>

#include <ctime>

namespace skerry {

namespace {

/// As a game at 30 frames a second would.
constexpr int ticksPerFrame = 2;

double percentileOf(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[static_cast<size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1];
}

/// Of all threads.
double processMilliseconds()
{
    return 1000 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

struct TourRecord {
    std::vector<double> wall;       ///< Ticks and picture.
    std::vector<double> simulation; ///< Processor time, as is the next.
    std::vector<double> picture;
    std::vector<double> drawCalls;
    std::vector<double> triangles;
    std::vector<double> sceneHeight;
    std::vector<double> inSight;
    size_t characters = 0;
};

/// Each frame of the tour, in a window of 1280 × 720.
TourRecord recordTour(int npcs, const GraphicsSettings& graphics)
{
    SampleTour tour(npcs);
    Presentation presentation(testRegistry().runtime, nullptr);
    RenderWindow window(must(findGraphicsDriver()));
    window.resize(1280, 720);
    window.setGraphics(graphics);
    window.setInMotion(true);
    window.setFrameSource([&](glm::vec2 size) { return presentation.draw(tour.world(), tour.camera(), 1, size); });
    window.show();
    waitFor([&] { return window.isExposed(); });
    window.drawNow();

    TourRecord record;
    while (!tour.isOver()) {
        QElapsedTimer clock;
        clock.start();
        const double start = processMilliseconds();
        for (int i = 0; i < ticksPerFrame; ++i) {
            tour.tick();
            presentation.hear(tour.world());
        }
        const double ticked = processMilliseconds();
        window.drawNow();
        record.wall.push_back(static_cast<double>(clock.nsecsElapsed()) * 1e-6);
        record.picture.push_back(processMilliseconds() - ticked);
        record.simulation.push_back(ticked - start);
        record.drawCalls.push_back(window.statistics().drawCalls);
        record.triangles.push_back(static_cast<double>(window.statistics().triangles));
        record.sceneHeight.push_back(window.statistics().sceneSize.height());
        record.inSight.push_back(tour.charactersInSight());
    }
    record.characters = tour.world().actors().size();
    return record;
}

double meanOf(const std::vector<double>& values)
{
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

bool canDraw(benchmark::State& state)
{
    const auto driver = findGraphicsDriver();
    if (!driver)
        state.SkipWithError("This needs a display: run it under tests/with-display.");
    return bool(driver);
}

/// The time shown is that which 95% of frames keep to. A render scale of 0 leaves the resolution to the preset.
void lowFrame(benchmark::State& state)
{
    if (!canDraw(state))
        return;
    for ([[maybe_unused]] const auto iteration : state) {
        const TourRecord record =
            recordTour(static_cast<int>(state.range(0)), {Quality::Low, static_cast<float>(state.range(1)) / 100});
        state.SetIterationTime(percentileOf(record.wall, 0.95) / 1000);
        state.counters["median_ms"] = percentileOf(record.wall, 0.5);
        state.counters["worst_ms"] = std::ranges::max(record.wall);
        state.counters["ticks_ms"] = meanOf(record.simulation);
        state.counters["least_height"] = std::ranges::min(record.sceneHeight);
        state.counters["mean_height"] = meanOf(record.sceneHeight);
        state.counters["most_triangles"] = std::ranges::max(record.triangles);
        state.counters["characters"] = static_cast<double>(record.characters);
        state.counters["frames"] = static_cast<double>(record.wall.size());
        state.counters["frames_with_50_in_sight"] =
            static_cast<double>(std::ranges::count_if(record.inSight, [](double count) { return count >= 50; }));
    }
}

/// The driver is chosen when a program starts, so this runs the same benchmark in another, and takes its figures.
void repeatWithIdleDriver(benchmark::State& state)
{
    QProcess program;
    program.setEnvironment(QProcess::systemEnvironment() << "GALLIUM_NOOP=1");
    program.start(QCoreApplication::applicationFilePath(),
                  {QString("--benchmark_filter=^frame/cpu/npcs:%1/quality:%2/").arg(state.range(0)).arg(state.range(1)),
                   "--benchmark_format=json"});
    program.waitForFinished(-1);
    const QJsonObject result = QJsonDocument::fromJson(program.readAllStandardOutput())["benchmarks"][0].toObject();
    if (!result.contains("most_draws")) {
        state.SkipWithError("The run with GALLIUM_NOOP=1 gave no result.");
        return;
    }
    state.SetIterationTime(result["real_time"].toDouble() / 1000);
    for (const char* counter : {"p95_ms", "ticks_ms", "most_draws", "mean_draws"})
        state.counters[counter] = result[counter].toDouble();
}

/// The mean processor time of a picture, with Mesa's driver that takes every command and carries out none. Mesa's own
/// checking of those commands is still in it.
void frameCpu(benchmark::State& state)
{
    if (!canDraw(state))
        return;
    for ([[maybe_unused]] const auto iteration : state) {
        if (!qEnvironmentVariableIsSet("GALLIUM_NOOP")) {
            repeatWithIdleDriver(state);
            continue;
        }
        const TourRecord record = recordTour(static_cast<int>(state.range(0)), {static_cast<Quality>(state.range(1))});
        state.SetIterationTime(meanOf(record.picture) / 1000);
        state.counters["p95_ms"] = percentileOf(record.picture, 0.95);
        state.counters["ticks_ms"] = meanOf(record.simulation);
        state.counters["most_draws"] = std::ranges::max(record.drawCalls);
        state.counters["mean_draws"] = meanOf(record.drawCalls);
    }
}

constexpr auto low = static_cast<int>(Quality::Low);
constexpr auto high = static_cast<int>(Quality::High);

BENCHMARK(lowFrame)
    ->Name("frame/low")
    ->ArgNames({"npcs", "scale"})
    ->Args({8, 0})
    ->Args({200, 0})
    ->Args({200, 50})
    ->UseManualTime()
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(frameCpu)
    ->Name("frame/cpu")
    ->ArgNames({"npcs", "quality"})
    ->Args({8, low})
    ->Args({200, low})
    ->Args({200, high})
    ->UseManualTime()
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

} // namespace

} // namespace skerry
