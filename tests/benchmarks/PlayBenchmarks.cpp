#include "runtime/core/Files.h"
#include "tests/support/EditorDriver.h"
#include "tests/support/ScriptedPlayer.h"

#include <QElapsedTimer>
#include <QProcess>

#include <benchmark/benchmark.h>
#include <unistd.h>

namespace skerry {

namespace {

double secondsOf(const QElapsedTimer& clock)
{
    return static_cast<double>(clock.nsecsElapsed()) * 1e-9;
}

const TestProject& bakedSample()
{
    static const TestProject project = TestProject::copyOfSample("three-keys");
    project.playable();
    return project;
}

bool hasDisplay(benchmark::State& state)
{
    const auto driver = findGraphicsDriver();
    if (!driver)
        state.SkipWithError("This needs a display: run it under tests/with-display.");
    return bool(driver);
}

/// From the mouse going down on Play to the game's first frame having been swapped to the window.
double clickToFirstFrame(EditorDriver& editor)
{
    bool isShown = false;
    const QObject listener;
    QObject::connect(&editor.viewport(), &RenderWindow::frameShown, &listener,
                     [&] { isShown = editor.level().player.game(); });
    QElapsedTimer clock;
    clock.start();
    editor.click("play");
    while (!isShown)
        QCoreApplication::processEvents();
    return secondsOf(clock);
}

/// A new window each time, so nothing of the game has been drawn before.
void firstPlay(benchmark::State& state)
{
    if (!hasDisplay(state))
        return;
    double worst = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        EditorDriver editor(bakedSample().folder());
        QTest::qWait(500);
        const double seconds = clickToFirstFrame(editor);
        worst = std::max(worst, seconds);
        state.SetIterationTime(seconds);
    }
    state.counters["worst_ms"] = worst * 1000;
}

double residentMegabytes()
{
    QFile file("/proc/self/statm");
    file.open(QIODevice::ReadOnly);
    return file.readLine().split(' ').value(1).toDouble() * getpagesize() / megabyte;
}

void playStopCycles(benchmark::State& state)
{
    if (!hasDisplay(state))
        return;
    EditorDriver editor(bakedSample().folder());
    std::vector<double> times;
    double memoryAfterTen = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        state.SetIterationTime(times.emplace_back(clickToFirstFrame(editor)));
        QTest::qWait(100);
        editor.click("stop");
        QTest::qWait(100);
        if (times.size() == 10)
            memoryAfterTen = residentMegabytes();
    }
    state.counters["first_ten_ms"] = std::accumulate(times.begin(), times.begin() + 10, 0.0) * 100;
    state.counters["last_ten_ms"] = std::accumulate(times.end() - 10, times.end(), 0.0) * 100;
    state.counters["growth_MB"] = residentMegabytes() - memoryAfterTen;
}

/// From starting the program to the sample being on screen with everything loaded, which the editor tells on request.
void launch(benchmark::State& state)
{
    if (!hasDisplay(state))
        return;
    const QString folder = bakedSample().folder();
    for ([[maybe_unused]] const auto iteration : state) {
        QProcess editor;
        editor.setEnvironment(QProcess::systemEnvironment() << "QT_LOGGING_RULES=skerry.viewport.info=true");
        editor.setReadChannel(QProcess::StandardError);
        QElapsedTimer clock;
        clock.start();
        editor.start(installedPath("bin/skerry"), {folder});
        while (editor.waitForReadyRead() && !editor.readAll().contains("The level is on screen")) {
        }
        state.SetIterationTime(secondsOf(clock));
        editor.kill();
        editor.waitForFinished();
    }
}

/// The frames of a scripted run through the sample, in a window of 1280 × 720.
void gameFrame(benchmark::State& state)
{
    if (!hasDisplay(state))
        return;
    World world(bakedSample().playable(), testRegistry().runtime, 7);
    Presentation presentation(testRegistry().runtime, nullptr);
    RenderWindow window(must(findGraphicsDriver()));
    window.resize(1280, 720);
    window.setInMotion(true);
    window.setFrameSource(
        [&](glm::vec2 size) { return presentation.draw(world, world.cameraBetweenTicks(1), 1, size); });
    window.show();
    waitFor([&] { return window.isExposed(); });
    window.drawNow();
    for ([[maybe_unused]] const auto iteration : state) {
        for (int tick = 0; tick < 4; ++tick)
            world.tick({scriptedActions(world)});
        window.drawNow();
    }
}

/// Enemies that all chase the player over a field with some walls.
void tick(benchmark::State& state)
{
    QString entities = "start: {player_start: {health: 100000, damage: 0}}\n";
    for (int i = 0; i < 8; ++i)
        entities += box(QString("wall%1").arg(i), forwardOf(static_cast<float>(i)) * 14.0F, {6, 2, 1}, {0, i * 57, 0});
    entities += QString("nest: {spawn_source: {radius: 38, interval: 0, max_alive: %1, notice_radius: 99, "
                        "forget_radius: 99, damage: 0}}")
                    .arg(state.range());
    World world(TestProject(entities).playable(), testRegistry().runtime, 1);
    while (std::ssize(world.actors()) <= state.range())
        world.tick({});
    for ([[maybe_unused]] const auto iteration : state)
        world.tick({{{0, Actions::fullMove}, {20, 0}}});
}

BENCHMARK(firstPlay)->Name("play/first")->UseManualTime()->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(playStopCycles)->Name("play/cycles")->UseManualTime()->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK(launch)->Name("editor/launch")->UseManualTime()->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(gameFrame)->Name("game/frame")->UseRealTime()->Iterations(400)->Unit(benchmark::kMillisecond);
BENCHMARK(tick)->Name("game/tick")->Arg(10)->Arg(200)->UseRealTime()->Iterations(1200)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace skerry
