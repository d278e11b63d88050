#include "editor/ui/AssetGrid.h"
#include "plugins/blockout/runtime/Blockout.h"
#include "runtime/scene/ModelScenery.h"
#include "tests/support/AssetFixtures.h"
#include "tests/support/EditorDriver.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QToolButton>

using namespace skerry;

namespace {

AssetGrid& gridOf(EditorDriver& editor)
{
    editor.find<QDockWidget>("assets").raise();
    return static_cast<AssetGrid&>(editor.find<QListView>("asset grid"));
}

void dropOn(QObject& target, QPoint point, const QMimeData& data)
{
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&target, &enter);
    QCoreApplication::sendEvent(&target, &drop);
}

/// What the browser hands over when the asset is dragged.
std::unique_ptr<QMimeData> dragOf(EditorDriver& editor, const QString& path)
{
    const AssetList& list = AssetList::of(*editor.level().bench);
    return std::unique_ptr<QMimeData>(list.mimeData({list.find(AssetPath(path))}));
}

void dropInLevel(EditorDriver& editor, glm::vec3 point, const QMimeData& data)
{
    dropOn(editor.viewport(), editor.pixelOf(point), data);
    editor.waitUntilPrepared();
}

Entity entityOf(EditorDriver& editor, const QString& id)
{
    return editor.document().level().entities[EntityId(id)];
}

} // namespace

class AssetBrowserTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void filesDroppedOnTheBrowserAreImportedPicturedAndFound()
    {
        const TestProject project;
        const TestProject source;
        writeTwoSlotModel(source);
        EditorDriver editor(project.folder());
        AssetGrid& grid = gridOf(editor);
        QMimeData files;
        files.setUrls(
            {QUrl::fromLocalFile(source.path("assets/mat.obj")), QUrl::fromLocalFile(source.path("assets/mat.mtl"))});
        dropOn(*grid.parentWidget()->parentWidget()->parentWidget(), {5, 5}, files);
        waitFor([&] { return grid.selectedItem() && !grid.selectedItem()->picture.isNull(); });
        SKERRY_VERIFY_CONTAINS(grid.selectedItem()->summary(), "4 triangles");
        QCOMPARE(editor.document().level().entities.size(), 1);

        QTest::keyClicks(&editor.find<QLineEdit>("asset search"), "WOOD assets");
        QCOMPARE(grid.model()->rowCount(), 1);
        waitFor([&] { return grid.itemAt(grid.model()->index(0, 0)).kind() == "texture"; });
    }

    static void aFileDroppedOnTheLevelIsPlacedThere()
    {
        const TestProject project("start: {player_start: {}}");
        project.write("../flag.glb", triangleGlb());
        EditorDriver editor(project.folder());
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(project.outside("flag.glb"))});
        dropInLevel(editor, {2, 0, -1}, files);
        const Entity placed = editor.document().level().entities[editor.document().selection().value(0)];
        QCOMPARE(placed.get<ModelComponent>().asset.text(), "assets/flag.glb");
        SKERRY_COMPARE_NEAR(glm::distance(placed.get<Placement>().position, {2, 0, -1}), 0, 0.3);
    }

    static void aMaterialIsMadeNamedEditedAndDropped()
    {
        const TestProject project("start: {position: [0, 0, 2], player_start: {}}\n"
                                  "box: {position: [-2, 0, 0], blockout: {size: [1, 1, 1]}}\n"
                                  "mat: {position: [1, 0.1, 0], model: {asset: assets/mat.obj}}");
        writeTwoSlotModel(project);
        EditorDriver editor(project.folder());
        const AssetGrid& grid = gridOf(editor);
        QTest::mouseClick(&editor.find<QToolButton>("assets new_material"), Qt::LeftButton);
        QWidget* kinds = QApplication::activePopupWidget();
        const QList<QAction*> actions = kinds->actions();
        (*std::ranges::find(actions, "Material", &QAction::text))->trigger();
        kinds->close();
        QTest::keyClicks(grid.findChild<QLineEdit*>(), "moss\r");
        const QString moss = "assets/moss.material.yaml";
        waitFor([&] { return grid.selectedItem() && grid.selectedItem()->asset.path.text() == moss; });
        QCoreApplication::processEvents();

        QTest::keyClick(&editor.find<QCheckBox>("material.outline"), Qt::Key_Space);
        QTest::mouseClick(&editor.find<QPushButton>("material.texture"), Qt::LeftButton);
        QTest::keyClicks(editor.find<QWidget>("asset picker").findChild<QLineEdit*>(), "assets/wood\r");
        QCOMPARE(project.read(moss), "format: 1\ntexture: assets/wood.png\noutline: false\n");

        dropInLevel(editor, {-2, 0.5F, 0}, *dragOf(editor, moss));
        QCOMPARE(entityOf(editor, "box").get<Blockout>().material.text(), moss);
        dropInLevel(editor, {2.5F, 0.1F, 0.5F}, *dragOf(editor, moss));
        QCOMPARE(entityOf(editor, "mat").get<ModelComponent>().materials.at(0).slot, "right");

        gridOf(editor).select(AssetPath("assets/mat.obj"));
        waitFor([&] { return editor.window().findChild<QWidget*>("slot.left") != nullptr; });
        dropOn(editor.find<QWidget>("slot.left"), {5, 5}, *dragOf(editor, moss));
        SKERRY_VERIFY_CONTAINS(QString::fromUtf8(project.read("assets/mat.obj.import.yaml")),
                               "{slot: left, material: " + moss);
        editor.click("undo");
        QVERIFY(!project.files().contains("assets/mat.obj.import.yaml"));
    }

    static void aFileChangedOnDiskReloadsButNotDuringPlay()
    {
        const TestProject project(
            "start: {player_start: {}}\nrug: {position: [5, 0.1, 5], model: {asset: assets/rug.obj}}");
        project.write("assets/rug.obj", gridObj(1));
        EditorDriver editor(project.folder());
        const auto width = [&] { return editor.level().bench->stage().boundsOf(EntityId("rug")).size().x; };
        for (const int side : {2, 3}) {
            project.write("assets/rug.obj", gridObj(side));
            waitFor([&] { return width() == static_cast<float>(side); });
        }
        editor.waitUntilPrepared();

        editor.click("play");
        project.write("assets/rug.obj", gridObj(4));
        const World& world = editor.level().player.game()->session().world();
        waitFor([&] { return world.ticks() > ticksPerSecond; });
        QCOMPARE(world.assets().find<Model>(AssetPath("assets/rug.obj"))->triangleCount(), 18);
        editor.click("stop");
        waitFor([&] { return width() == 4; });
    }

    static void aMissingModelHasAPlaceholderAndIsRelinked()
    {
        const TestProject project("start: {player_start: {}}\n"
                                  "a: {model: {asset: assets/old/cube.obj}}\nb: {model: {asset: assets/old/cube.obj}}");
        EditorDriver editor(project.folder());
        Workbench& bench = *editor.level().bench;
        QCOMPARE(bench.markers().boundsOf(EntityId("a")).size(), glm::vec3(1));

        const Problem problem = bench.problems().at(0);
        testRegistry().fixes[problem.code].run(problem, bench, &editor.window());
        QTest::keyClick(&editor.find<QDialog>("relink"), Qt::Key_Return);
        editor.waitUntilPrepared();
        QCOMPARE(entityOf(editor, "b").get<ModelComponent>().asset.text(), "assets/cube.obj");
        QVERIFY(bench.problems().empty() && bench.markers().boundsOf(EntityId("a")).isEmpty());
        editor.click("undo");
        QCOMPARE(entityOf(editor, "a").get<ModelComponent>().asset.text(), "assets/old/cube.obj");
    }
};

SKERRY_WINDOW_TEST_MAIN(AssetBrowserTest)

#include "AssetBrowserTest.moc"
