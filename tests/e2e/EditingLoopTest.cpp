#include "tests/support/EditorDriver.h"

#include <QMessageBox>
#include <QSettings>
#include <QTreeWidget>

using namespace skerry;
using PlayState = PlayController::State;

class EditingLoopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void init() { QSettings().clear(); }

    static void placeUndoRedoSaveReopenBakePlayStop()
    {
        const TestProject project("start: {position: [0, 0, 6], player_start: {}}");
        const Level original = project.playable().level;
        Level saved;
        {
            EditorDriver editor(project.folder());
            editor.click("add Key");
            QCOMPARE(editor.document().level().entities.size(), 3);
            QCOMPARE(editor.find<QDockWidget>("outliner").findChild<QTreeView*>()->model()->rowCount(), 3);
            QVERIFY(editor.window().isWindowModified());

            editor.pressKey(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(editor.document().level() == original);
            QVERIFY(!editor.window().isWindowModified());
            editor.click("redo");

            editor.typeNumber(".position", 2, "1,5");
            editor.click("save");
            QVERIFY(!editor.window().isWindowModified());
            saved = editor.document().level();
        }
        SKERRY_VERIFY_CONTAINS(QString::fromUtf8(project.read("levels/main.level.yaml")),
                               "1.5]\n    pickup: {item: key}");

        EditorDriver editor(project.folder());
        QVERIFY(editor.document().level() == saved);
        const QImage plain = editor.viewport().grab();
        const auto earlierBake = editor.level().bench->navMesh();
        editor.click("bake");
        editor.waitUntilPrepared();
        QVERIFY(editor.level().bench->navMesh() != earlierBake);
        const QPoint ground = editor.pixelOf({4, 0, 8}) * editor.viewport().devicePixelRatio();
        QVERIFY(editor.viewport().grab().pixelColor(ground).red() < plain.pixelColor(ground).red() - 30);

        const auto files = project.files();
        editor.pressKey(Qt::Key_F5);
        QCOMPARE(editor.level().player.state(), PlayState::Playing);
        const World& world = editor.level().player.game()->session().world();
        QTest::keyPress(editor.window().windowHandle(), Qt::Key_W);
        waitFor([&] { return world.player()->keys == 1; });
        QTest::keyRelease(editor.window().windowHandle(), Qt::Key_W);

        editor.click("pause");
        const int pausedAt = world.ticks();
        QTest::qWait(150);
        QCOMPARE(world.ticks(), pausedAt);
        editor.click("play");
        waitFor([&] { return world.ticks() > pausedAt; });

        editor.click("stop");
        QCOMPARE(editor.level().player.state(), PlayState::Editing);
        QVERIFY(editor.document().level() == saved);
        QVERIFY(!editor.window().isWindowModified());
        QCOMPARE(project.files(), files);
    }

    static void playWaitsForUnsavedEditsToBeBaked()
    {
        const TestProject project("start: {player_start: {}}");
        EditorDriver editor(project.folder());
        editor.click("add Spawn source");
        editor.click("play");
        waitFor([&] { return editor.level().player.state() == PlayState::Playing; });
        waitFor([&] { return editor.level().player.game()->session().world().actors().size() == 2; });
        QVERIFY(editor.window().isWindowModified());
    }

    static void deathOffersARestart()
    {
        const TestProject project("start: {player_start: {health: 1}}\nghoul: {position: [0, 0, -2], character: {}}");
        EditorDriver editor(project.folder());
        editor.click("play");
        editor.level().player.game()->setSpeed(4);
        const World& world = editor.level().player.game()->session().world();
        waitFor([&] { return world.outcome() == Outcome::Died; });
        const int diedAt = world.ticks();
        waitFor([&] { return world.ticks() > diedAt + 2 * ticksPerSecond; });
        QCOMPARE(world.outcome(), Outcome::Died);
        editor.level().player.game()->setSpeed(1);
        editor.pressKey(Qt::Key_Return);
        waitFor([&] { return world.outcome() == Outcome::Playing; });
        QVERIFY(world.player()->isAlive());
    }

    static void aBrokenModelIsAProblemThatStopsPlay()
    {
        const TestProject project("thing: {model: {asset: assets/broken.obj}}");
        project.write("assets/broken.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n");
        EditorDriver editor(project.folder());
        const auto* problems = editor.find<QDockWidget>("problems").findChild<QTreeWidget*>();
        SKERRY_VERIFY_CONTAINS(problems->topLevelItem(0)->text(0), "assets/broken.obj:4");
        QCOMPARE(problems->topLevelItem(0)->text(2), "levels/main.level.yaml:4");
        editor.click("play");
        QCOMPARE(editor.level().player.state(), PlayState::Editing);
        SKERRY_VERIFY_CONTAINS(editor.window().findChild<QMessageBox*>()->text(), "vertex '9'");
    }

    static void aBrokenLevelLeavesTheOpenOneOpen()
    {
        const TestProject project;
        project.write("levels/bad.level.yaml", "format: 1\nentities:\n  a: {position: [1, 2]}\n");
        EditorDriver editor(project.folder());
        QVERIFY(!editor.window().openProject(project.folder(), "bad"));
        SKERRY_VERIFY_CONTAINS(editor.window().findChild<QMessageBox*>()->text(),
                               "bad.level.yaml:3: 'position' must be three numbers");
        QCOMPARE(editor.level().bench->levelName(), "main");
    }

    static void docksAreRemembered()
    {
        const TestProject project;
        {
            EditorDriver editor(project.folder());
            editor.find<QDockWidget>("assets").setFloating(true);
            editor.window().tabifyDockWidget(&editor.find<QDockWidget>("inspector"),
                                             &editor.find<QDockWidget>("outliner"));
            editor.window().close();
        }
        EditorDriver editor(project.folder());
        QVERIFY(editor.find<QDockWidget>("assets").isFloating());
        QVERIFY(editor.window()
                    .tabifiedDockWidgets(&editor.find<QDockWidget>("inspector"))
                    .contains(&editor.find<QDockWidget>("outliner")));
    }
};

SKERRY_WINDOW_TEST_MAIN(EditingLoopTest)

#include "EditingLoopTest.moc"
