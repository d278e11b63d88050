#include "runtime/core/Files.h"
#include "runtime/scene/FieldsYaml.h"
#include "tests/support/EditorDriver.h"
#include "tests/support/ScriptedPlayer.h"

#include <QProcess>

using namespace skerry;

class WinningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theSampleIsWonWithOneHashEverywhere()
    {
        const TestProject project = TestProject::copyOfSample("three-keys");
        GameSession session(project.playable(), testRegistry().runtime, 7);
        const World& world = session.world();
        while (world.outcome() == Outcome::Playing && world.ticks() < 600 * ticksPerSecond)
            session.tick({scriptedActions(world)});
        QVERIFY2(world.outcome() == Outcome::Won,
                 qPrintable(session.report().text + " The player is at " + valueText(world.player()->position())));
        QCOMPARE(world.player()->keys, 3);
        const QJsonObject expected = session.report().json;
        const QString recording = project.outside("win.jsonl");
        must(writeFile(recording, session.recording().toBytes()));

        QCOMPARE(runProgram("skerry", {"replay", project.folder(), recording, "--json"}).json(), expected);
        QCOMPARE(runProgram("skerry-player", {project.folder(), "--replay", recording, "--speed", "50", "--json"},
                            ProgramDisplay::Inherited)
                     .json(),
                 expected);
        {
            EditorDriver editor(project.folder());
            QJsonObject inEditor;
            connect(&editor.level().player, &PlayController::ended,
                    [&](const Answer& report) { inEditor = report.json; });
            editor.window().playRecording(recording);
            editor.level().player.game()->setSpeed(50);
            waitFor([&] { return !inEditor.isEmpty(); });
            QCOMPARE(inEditor, expected);
        }

        // The export needs neither the project nor the folder that it was written to.
        QCOMPARE(runProgram("skerry", {"export", project.folder(), project.outside("first")}).status, 0);
        QVERIFY(QDir().rename(project.outside("first"), project.outside("the game")));
        QVERIFY(QDir(project.folder()).removeRecursively());
        QCOMPARE(runProgram(project.outside("the game/play"), {"--replay", recording, "--headless", "--json"}).json(),
                 expected);
    }

    static void thePlayerTakesRealKeysAndRecordsThem()
    {
        const TestProject project("start: {player_start: {}}\nkey: {position: [0, 0, -3], pickup: {item: key}}\ngoal: "
                                  "{rules: {keys: 1, win: keys}}");
        project.write("project.yaml", "format: 1\nname: Real keys test\n");
        QCOMPARE(runProgram("skerry", {"bake", project.folder()}).status, 0);
        const QString recording = project.outside("run.jsonl");
        QProcess game;
        game.start(installedPath("bin/skerry-player"), {project.folder(), "--record", recording, "--json"});
        QCOMPARE(QProcess::execute("timeout", {"30", "xdotool", "search", "--sync", "--onlyvisible", "--name",
                                               "Real keys test", "windowactivate", "--sync"}),
                 0);
        QCOMPARE(QProcess::execute("xdotool", {"sleep", "1", "keydown", "w", "sleep", "3", "keyup", "w"}), 0);
        game.terminate();
        QVERIFY(game.waitForFinished());

        const QJsonObject played = ProgramRun{0, QString::fromUtf8(game.readAllStandardOutput()), {}}.json();
        QCOMPARE(played["outcome"].toString(), "won");
        QCOMPARE(runProgram("skerry", {"replay", project.folder(), recording, "--json"}).json(), played);
    }
};

SKERRY_WINDOW_TEST_MAIN(WinningTest)

#include "WinningTest.moc"
