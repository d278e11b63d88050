#include "plugins/builtin/runtime/BuiltinRuntime.h"
#include "runtime/core/Files.h"
#include "runtime/host/GameView.h"

#include <QGuiApplication>
#include <QRandomGenerator>

#include <csignal>

using namespace skerry;

namespace {

volatile std::sig_atomic_t stopSignal = 0;

CommandLine makeCommandLine()
{
    return {"skerry-player [PROJECT] [options]",
            Text::tr("Plays a baked project: the one given, or the one in the current folder."),
            {{"level", Text::tr("Start in this level."), "NAME"},
             {"seed", Text::tr("Seed the game's chance, instead of at random."), "N"},
             {"record", Text::tr("Save the run to a file on leaving."), "FILE"},
             {"replay", Text::tr("Play a recording, say whether it is the same run, and leave."), "FILE"},
             {"speed", Text::tr("Run this many times as fast."), "FACTOR", "1"},
             {"headless", Text::tr("Replay with no window, as fast as possible.")}}};
}

LevelLoader bakedLevels(const Project& project, const RuntimeRegistry& registry)
{
    return [&](const SavedGame& game, Progress&) { return loadBakedLevel(project, game, registry); };
}

Result<std::unique_ptr<GameSession>> openSession(const Project& project, const CommandLine& line,
                                                 const RuntimeRegistry& registry)
{
    if (line.has("replay")) {
        SKERRY_TRY(recording, Recording::load(line.value("replay")));
        SKERRY_TRY(level, loadBakedLevel(project, recording.level, registry));
        return std::make_unique<GameSession>(level, registry, recording, bakedLevels(project, registry));
    }
    SKERRY_TRY(level, loadBakedLevel(project, line.value("level"), registry));
    const uint64_t seed = line.has("seed") ? line.value("seed").toULongLong() : QRandomGenerator::global()->generate();
    return std::make_unique<GameSession>(level, registry, seed);
}

Result<Answer> playInWindow(std::unique_ptr<GameSession> session, const Project& project, const CommandLine& line,
                            const RuntimeRegistry& registry)
{
    SKERRY_TRY(driver, findGraphicsDriver());
    RenderWindow window(driver);
    window.setTitle(project.title());
    window.resize(1280, 720);
    window.show();

    Speakers speakers;
    // A run that is set up by options begins at once, and leaves the player's saved game alone.
    const bool isTrial = line.has("level") || line.has("seed") || line.has("record") || line.has("replay");
    GameView view(std::move(session), window, speakers,
                  {.project = project,
                   .loadLevel = bakedLevels(project, registry),
                   .leaveText = Text::tr("Quit"),
                   .slot = isTrial ? SaveSlot::Kind::Trial : SaveSlot::Kind::Player,
                   .startsAtTitle = !isTrial,
                   .canFillScreen = true});
    view.setSpeed(line.value("speed").toDouble());
    QObject::connect(&view, &GameView::leaveRequested, &QCoreApplication::quit);
    QObject::connect(&view, &GameView::replayEnded, &QCoreApplication::quit);

    // Ctrl+C and kill leave in good order too, so that a recording is not lost.
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int received) { stopSignal = received; });
    QTimer signalWatch;
    signalWatch.callOnTimeout([] {
        if (stopSignal)
            QCoreApplication::quit();
    });
    signalWatch.start(100);

    // Finds out now, and not after the game, if the file cannot be written.
    const auto saveRecording = [&] {
        return line.has("record") ? writeFile(line.value("record"), view.session().recording().toBytes()) : Status();
    };
    SKERRY_CHECK(saveRecording());
    QCoreApplication::exec();
    SKERRY_CHECK(saveRecording());
    return view.session().report();
}

Result<Answer> play(const CommandLine& line, bool hasWindow)
{
    bool isSeed = true;
    if (line.has("seed"))
        line.value("seed").toULongLong(&isSeed);
    if (const double speed = line.value("speed").toDouble(); !isSeed || speed < 0.1 || speed > 100 || std::isnan(speed))
        return line.wrongUsage(Text::tr("--seed takes a whole number, and --speed a number from 0.1 to 100."));
    if (line.has("headless") && !line.has("replay"))
        return line.wrongUsage(Text::tr("--headless needs --replay."));

    const RuntimeRegistry registry = builtinRuntime();
    SKERRY_TRY(project, Project::open(line.positional().value(0, ".")));
    SKERRY_TRY(session, openSession(project, line, registry));
    if (line.has("headless")) {
        session->runToEndOfReplay();
        return session->report();
    }
    if (!hasWindow)
        return checkDisplay().error();
    return playInWindow(std::move(session), project, line, registry);
}

} // namespace

int main(int argc, char** argv)
{
    CommandLine line = makeCommandLine();
    if (const auto status = line.parse(argumentsOf(argc, argv), 0, 1))
        return static_cast<int>(*status);
    const bool hasWindow = !line.has("headless") && checkDisplay();
    configureGraphics();
    const std::unique_ptr<QCoreApplication> application(hasWindow ? new QGuiApplication(argc, argv)
                                                                  : new QCoreApplication(argc, argv));
    return static_cast<int>(line.finish(play(line, hasWindow)));
}
