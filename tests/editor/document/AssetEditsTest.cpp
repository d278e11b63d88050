#include "editor/document/AssetEdits.h"

#include "editor/pipeline/AssetSettings.h"
#include "tests/support/AssetFixtures.h"
#include "tests/support/EditorDriver.h"

#include <QSignalSpy>

using namespace skerry;

namespace {

AssetReference brick()
{
    return {MaterialAsset::kind, AssetPath("assets/brick.material.yaml")};
}

/// An open level with a blockout of brick, and a model whose own file names the image that brick has too.
struct Desk {
    static TestProject makeProject()
    {
        TestProject made(
            "start: {player_start: {}}\n"
            "wall: {blockout: {material: assets/brick.material.yaml}}\nmat: {model: {asset: assets/mat.obj}}");
        writeTwoSlotModel(made);
        made.write("assets/brick.material.yaml",
                   "# From the yard.\ntexture: assets/wood.png  # for now\ntiling: [1.0, 1.0]\n");
        made.write("assets/mat.obj.import.yaml", "materials: [{slot: left, material: assets/brick.material.yaml}]\n");
        made.write("levels/other.level.yaml", made.read("levels/main.level.yaml"));
        return made;
    }

    void settle() const
    {
        waitFor([&] { return bench->isPrepared() && !bench->jobs().isBusy(); });
    }

    Status rename(const QString& path, const QString& name)
    {
        Progress progress;
        SKERRY_TRY(plan, planRename(AssetPath(path), name, *bench->assets(), testRegistry(), progress));
        return edits.rename(plan);
    }

    QMap<QString, QByteArray> assetFiles() const
    {
        auto files = project.files();
        files.removeIf([](QMap<QString, QByteArray>::iterator file) { return !file.key().startsWith("assets/"); });
        return files;
    }

    QUndoStack& history() const { return bench->document().history(); }

    TestProject project = makeProject();
    std::unique_ptr<Workbench> bench = must(Workbench::open(project.folder(), {}, testRegistry()));
    AssetEdits edits{*bench};
};

} // namespace

class AssetEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aGestureIsOneStepThatKeepsCommentsAndReachesTheLevel()
    {
        Desk desk;
        const auto files = desk.project.files();
        for (const float tiling : {2.0F, 3.0F, 4.0F})
            must(desk.edits.set(brick(), "tiling", glm::vec2(tiling), tiling > 2));
        QCOMPARE(desk.project.read(brick().path.text()),
                 "# From the yard.\ntexture: assets/wood.png  # for now\ntiling: [4, 4]\n");
        QCOMPARE(desk.history().count(), 1);
        QVERIFY(!desk.bench->document().isModified());
        desk.settle();
        const auto model = desk.bench->assets()->find<Model>(AssetPath("assets/mat.obj"));
        QCOMPARE(model->parts().front().finish.material->tiling, glm::vec2(4));

        desk.history().undo();
        QCOMPARE(desk.project.files(), files);
    }

    static void undoingTheFirstSettingRemovesItsFile()
    {
        Desk desk;
        const auto files = desk.project.files();
        const AssetReference cube{Model::kind, AssetPath("assets/cube.obj")};
        SKERRY_VERIFY_CONTAINS(failureOf(desk.edits.set(cube, "scale", 0.0F)), "must lie between");
        must(desk.edits.set(cube, "scale", 2.0F));
        QCOMPARE(desk.project.read("assets/cube.obj.import.yaml"), "format: 1\nscale: 2\n");
        QCOMPARE(must(desk.edits.create(MaterialAsset::kind, "brick")).text(), "assets/brick 2.material.yaml");
        desk.history().setIndex(0);
        QCOMPARE(desk.project.files(), files);
    }

    static void undoLeavesWhatAnotherProgramWrote()
    {
        Desk desk;
        const QSignalSpy failures(&desk.edits, &AssetEdits::failed);
        must(desk.edits.set(brick(), "outline", false));
        desk.project.write(brick().path.text(), "surface: sand\n");
        desk.history().undo();
        QCOMPARE(desk.project.read(brick().path.text()), "surface: sand\n");
        QCOMPARE(failures.size(), 1);
    }

    static void aBrokenFileIsNeverOverwritten()
    {
        Desk desk;
        desk.project.write(brick().path.text(), "\ntiling: 3\n");
        const auto files = desk.project.files();
        SKERRY_VERIFY_CONTAINS(failureOf(desk.edits.set(brick(), "outline", false)), "brick.material.yaml:2");
        SKERRY_VERIFY_CONTAINS(failureOf(desk.rename("assets/wood.png", "oak")), "brick.material.yaml:2");
        QCOMPARE(desk.project.files(), files);
    }

    static void renamingMendsEveryReference_data()
    {
        QTest::addColumn<QString>("renamed");
        QTest::newRow("assets/wood.png") << "assets/new one.png";
        QTest::newRow("assets/mat.obj") << "assets/new one.obj";
        QTest::newRow("assets/brick.material.yaml") << "assets/new one.material.yaml";
    }

    static void renamingMendsEveryReference()
    {
        QFETCH(QString, renamed);
        Desk desk;
        desk.settle();
        const auto files = desk.assetFiles();
        const Level level = desk.bench->document().level();
        must(desk.rename(QTest::currentDataTag(), "new one"));
        QVERIFY(desk.project.files().contains(renamed) && !desk.project.files().contains(QTest::currentDataTag()));
        desk.settle();
        QCOMPARE(desk.bench->problems().size(), 0);

        Progress progress;
        const PreparedLevel other = must(prepareLevel(desk.bench->project(), "other", testRegistry(), progress));
        QCOMPARE(other.warnings.size(), 0);
        const AssetPath model = other.playable.level.entities[EntityId("mat")].get<ModelComponent>().asset;
        for (const Model::Part& part : other.playable.assets->find<Model>(model)->parts())
            QCOMPARE(textureColorOf(*part.finish.material), Qt::darkYellow);

        desk.history().undo();
        QCOMPARE(desk.assetFiles(), files);
        QVERIFY(desk.bench->document().level() == level);
        QVERIFY(desk.project.playable().level == level);
    }

    static void aRenamingThatCannotBeFinishedChangesNothing()
    {
        Desk desk;
        desk.project.write("levels/other.level.yaml", "entities: [");
        const auto files = desk.project.files();
        SKERRY_VERIFY_CONTAINS(failureOf(desk.rename("assets/mat.obj", "cube")), "exists already");
        SKERRY_VERIFY_CONTAINS(failureOf(desk.rename("assets/mat.obj", "../mat")), "A name cannot");
        SKERRY_VERIFY_CONTAINS(failureOf(desk.rename("kit/step.ogg", "mine")), "starter kit");
        SKERRY_VERIFY_CONTAINS(failureOf(desk.rename(brick().path.text(), "tile")), "other.level.yaml");
        QCOMPARE(desk.project.files(), files);
        QCOMPARE(desk.history().count(), 0);
    }
};

SKERRY_TEST_MAIN(AssetEditsTest)

#include "AssetEditsTest.moc"
