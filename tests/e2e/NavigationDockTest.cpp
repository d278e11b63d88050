#include "editor/document/Transaction.h"
#include "plugins/minds/runtime/PatrolPath.h"
#include "plugins/navigation/editor/PathTester.h"
#include "plugins/spawning/editor/SpawnPlot.h"
#include "tests/support/EditorDriver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

using namespace skerry;

class NavigationDockTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theDockFollowsEditsAndListsIslands()
    {
        const TestProject project(box("tower", {8, 0, 8}, {5, 9, 5}) + "start: {player_start: {}}");
        EditorDriver editor(project.folder());
        editor.level().bench->showDock("navmesh");
        const auto& islands = editor.find<QTreeWidget>("navIslands");
        // The floor, the tower's top, and its hollow inside.
        QCOMPARE(islands.topLevelItemCount(), 3);
        QCOMPARE(islands.topLevelItem(0)->text(2), "Yes");
        QCOMPARE(islands.topLevelItem(1)->text(2), "No");
        QCOMPARE(editor.find<QComboBox>("navSize").count(), 2);
        QTest::mouseClick(&editor.find<QCheckBox>("navOverlay"), Qt::LeftButton, {}, {6, 8});
        QVERIFY(editor.window().commands()["navigation"]->isChecked());

        editor.select({"tower"});
        editor.click("delete");
        editor.waitUntilPrepared();
        QCOMPARE(islands.topLevelItemCount(), 1);
        SKERRY_VERIFY_CONTAINS(editor.find<QLabel>("navStatus").text(), "1 of 36 tiles baked");

        editor.find<QPushButton>("nav navigation").click();
        QVERIFY(editor.document().level().entities[editor.document().selection().value(0)].components.contains(
            "navigation"));
    }

    static void thePathTesterFollowsItsEndsAndTheBake()
    {
        const TestProject project("ban: {position: [0, 0, -3], nav_volume: {size: [1, 3, 8]}}");
        const auto bench = must(Workbench::open(project.folder(), {}, testRegistry()));
        waitFor([&] { return bench->isPrepared(); });
        const View view{Camera::lookingAt({0, 20, 8}, {0, 0, -3}), {800, 600}};
        const auto at = [&](glm::vec3 point) { return Pointer{view, view.project(point).value()}; };
        PathTester tester(*bench);
        for (const glm::vec3 end : {glm::vec3(-4, 0, -3), glm::vec3(4, 0, -3)}) {
            tester.press(at(end));
            tester.release(at(end));
        }
        QVERIFY(tester.path().isComplete && tester.path().length() > 12);
        tester.press(at({4, 0, -3}));
        tester.drag(at({-4, 0, 2}));
        tester.release(at({-4, 0, 2}));
        SKERRY_VERIFY_CONTAINS(tester.reading(), "5.00 m long");

        Transaction transaction(bench->document(), "Set");
        must(transaction.set(EntityId("ban"), "nav_volume", "size", glm::vec3(99, 3, 2)));
        must(transaction.set(EntityId("ban"), {}, "position", glm::vec3(0)));
        transaction.commit();
        waitFor([&] { return bench->isPrepared(); });
        SKERRY_VERIFY_CONTAINS(tester.reading(), "There is no path");
    }

    static void theInspectorShowsArchetypesAndPlotsSpawns()
    {
        const TestProject project(
            "nest: {spawn_source: {archetype: kit/brute.archetype.yaml, growth: wave, batch: 2}}");
        EditorDriver editor(project.folder());
        editor.select({"nest"});
        const auto& health = editor.find<QWidget>("spawn_source.health");
        const auto* box = qobject_cast<const QDoubleSpinBox*>(&health);
        QCOMPARE((box ? box : health.findChild<QDoubleSpinBox*>())->value(), 120);
        editor.typeNumber("spawn_source.batch_growth", 0, "3");
        const auto& plot = static_cast<SpawnPlot&>(editor.find<QWidget>("spawnPlot"));
        QTRY_COMPARE(plot.samples().back().pace.batch, 29);
        QCOMPARE(plot.samples().back().spawned, 155);
    }

    static void theMiddleOfAPatrolLegDrawsOutANewPoint()
    {
        const TestProject project("beat: {patrol_path: {end: reverse, points: [{at: [-3, 0, -2]}, {at: [3, 0, -2]}]}}");
        EditorDriver editor(project.folder());
        editor.select({"beat"});
        editor.drag(editor.pixelOf({0, 0, -2}), editor.pixelOf({0, 0, -5}));
        const auto points = editor.document().level().all<PatrolPath>().front().component.points;
        QCOMPARE(points.size(), 3);
        SKERRY_COMPARE_NEAR(points[1].at.z, -5, 0.3);
    }
};

SKERRY_WINDOW_TEST_MAIN(NavigationDockTest)

#include "NavigationDockTest.moc"
