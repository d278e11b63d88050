#include "editor/pipeline/AssetPreview.h"
#include "editor/pipeline/AssetSettings.h"
#include "runtime/navigation/NavMesh.h"
#include "runtime/physics/CollisionWorld.h"
#include "runtime/scene/Sound.h"
#include "tests/support/AssetFixtures.h"

#include <QImage>
#include <QJsonArray>

using namespace skerry;

namespace {

/// A second at 8 kHz, with a level of 1000 on the left and 3000 on the right.
QByteArray stereoWav()
{
    const QByteArray samples = toBytes(int16_t{1000}, int16_t{3000}).repeated(8000);
    return "RIFF" + toBytes(uint32_t{32036}) + "WAVEfmt " +
           toBytes(uint32_t{16}, uint16_t{1}, uint16_t{2}, uint32_t{8000}, uint32_t{32000}, uint16_t{4}, uint16_t{16}) +
           "data" + toBytes(uint32_t{32000}) + samples;
}

QString warningsOf(const Asset& asset)
{
    QString text;
    for (const Error& warning : asset.warnings)
        text += warning.toString() + '\n';
    return text;
}

} // namespace

class AssetImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void copiesWhatAModelNamesAndReplacesNothing()
    {
        const TestProject project;
        const TestProject source;
        writeTwoSlotModel(source);
        source.write("assets/mat.mtl", "newmtl left\nnewmtl right\nmap_Kd C:\\Users\\artist\\WOOD.png\n");
        const auto importedPath = [&] {
            return must(TestAssets(project).import({source.path("assets/mat.obj")})).front().reference.path.text();
        };
        QCOMPARE(importedPath(), "assets/mat.obj");
        project.write("assets/mat.obj.import.yaml", "scale: 2\n");
        const auto files = project.files();
        QCOMPARE(importedPath(), "assets/mat.obj");
        QCOMPARE(project.files(), files);

        source.write("assets/wood.png", imageFile(Qt::green));
        QCOMPARE(importedPath(), "assets/mat-2/mat.obj");
        QCOMPARE(project.read("assets/wood.png"), imageFile(Qt::darkYellow));
        QCOMPARE(project.read("assets/mat-2/wood.png"), imageFile(Qt::green));
    }

    static void oneBadFileKeepsAllOut()
    {
        const TestProject project;
        project.write("../good.glb", triangleGlb());
        const auto files = project.files();
        for (const QString name : {"bad.wav", "bad.jpg", "bad.png", "bad.material.yaml", "notes.txt"}) {
            project.write("../" + name, "neither: [this");
            SKERRY_VERIFY_CONTAINS(
                failureOf(TestAssets(project).import({project.outside("good.glb"), project.outside(name)})),
                name + ':');
        }
        QCOMPARE(project.files(), files);
    }

    static void aStereoSoundBecomesMono()
    {
        const TestProject project;
        project.write("assets/hum.wav", stereoWav());
        const auto sound = TestAssets(project).load<Sound>("assets/hum.wav");
        QCOMPARE(sound->sampleRate(), 8000);
        QCOMPARE(sound->samples().size(), 8000);
        SKERRY_COMPARE_NEAR(sound->samples().back(), 2000, 1);
    }

    static void aPngIsAHeightmapToTheCommandAndATextureByItsColor()
    {
        const TestProject project;
        project.write("../red.png", imageFile(Qt::red));
        project.write("assets/grey.png", imageFile(Qt::darkGray));
        project.write("assets/photo.jpg", imageFile(Qt::white, "jpg"));
        const ProgramRun run = runProgram("skerry", {"import", project.folder(), project.outside("red.png"), "--json"});
        QVERIFY(run.json()["assets"].toArray().first().toObject().contains("samples"));
        QCOMPARE(must(kindOfFile(project.path("assets/red.png"), testRegistry(), KindBy::Content)), "texture");
        QCOMPARE(must(kindOfFile(project.path("assets/grey.png"), testRegistry(), KindBy::Content)), "heightmap");
        for (const char* path : {"assets/red.png", "assets/grey.png", "assets/photo.jpg"})
            QCOMPARE(TestAssets(project).load<TextureAsset>(path)->texture()->size, glm::ivec2(4));
    }

    static void settingsScaleAndTurnAModel_data()
    {
        QTest::addColumn<QList<float>>("tip");
        QTest::newRow("scale: 0.5") << QList<float>{0, 1, 0};
        QTest::newRow("up_axis: z") << QList<float>{0, 0, -2};
        QTest::newRow("up_axis: x") << QList<float>{-2, 0, 0};
        QTest::newRow("{up_axis: z, turn: 90, scale: 2}") << QList<float>{-4, 0, 0};
    }

    static void settingsScaleAndTurnAModel()
    {
        QFETCH(QList<float>, tip);
        const TestProject project;
        project.write("assets/a.glb", triangleGlb());
        TestAssets assets(project);
        assets.load("assets/a.glb");
        project.write("assets/a.glb.import.yaml", QTest::currentDataTag());
        const glm::vec3 found = assets.load("assets/a.glb")->parts().front().resting->vertices[2].position;
        SKERRY_COMPARE_NEAR(glm::distance(found, {tip[0], tip[1], tip[2]}), 0, 1e-5);
    }

    static void theColliderHasTheChosenShape_data()
    {
        QTest::addColumn<float>("height");
        QTest::newRow("mesh") << 1.0F;
        QTest::newRow("convex") << 3.0F;
        QTest::newRow("box") << 4.0F;
        QTest::newRow("none") << 0.0F;
    }

    static void theColliderHasTheChosenShape()
    {
        QFETCH(float, height);
        const TestProject project("trough: {model: {asset: assets/trough.obj}}");
        project.write("assets/trough.obj",
                      "v -1 2 -1\nv -1 2 1\nv 0 1 1\nv 0 1 -1\nv 1 4 1\nv 1 4 -1\nf 1 2 3 4\nf 4 3 5 6\n");
        project.write("assets/trough.obj.import.yaml", QByteArray("collider: ") + QTest::currentDataTag());
        const CollisionWorld world(project.playable().stage.solids());
        SKERRY_COMPARE_NEAR(10 - world.raycast({{0, 10, 0.3F}, -up}, 20).value(), height, 1e-3);
    }

    static void aModelBlocksOnlyWhatItsSettingsSay()
    {
        const TestProject project("pane: {position: [0, 1, 0], model: {asset: assets/pane.gltf}}");
        project.write("assets/pane.gltf", triangleGltf());
        const QMap<Block, QByteArray> names{{Block::Characters, "characters"},
                                            {Block::Shots, "shots"},
                                            {Block::Sight, "sight"},
                                            {Block::Camera, "camera"}};
        for (const Block off : names.keys()) {
            project.write("assets/pane.gltf.import.yaml", "blocks_" + names[off] + ": false");
            const CollisionWorld world(project.playable().stage.solids());
            for (const Block asked : names.keys()) {
                QCOMPARE(world.isClearBetween({0.2F, 1.5F, 2}, {0.2F, 1.5F, -2}, asked), asked == off);
                QCOMPARE(!world.sweep({}, {0.2F, 1, 2}, {0, 0, -4}, asked), asked == off);
            }
        }
    }

    static void badSettingsNameTheirLine()
    {
        const TestProject project;
        TestAssets assets(project);
        project.write("assets/cube.obj.import.yaml", "format: 1\ncollider: sphere\n");
        SKERRY_VERIFY_CONTAINS(failureOf(assets.tryLoad(Model::kind, "assets/cube.obj")),
                               "cube.obj.import.yaml:2: 'collider' cannot be 'sphere'");
        project.write("assets/cube.obj.import.yaml",
                      "scael: 2\nmaterials: [{slot: lid, material: assets/a.material.yaml}]\n");
        project.write("assets/a.material.yaml", "\ncolor: red\n");
        const QString warnings = warningsOf(*assets.load("assets/cube.obj"));
        SKERRY_VERIFY_CONTAINS(warnings, "assets/cube.obj.import.yaml:1: 'scael' is not known");
        SKERRY_VERIFY_CONTAINS(warnings, "assets/cube.obj.import.yaml:2: The model has no slot 'lid'");
        SKERRY_VERIFY_CONTAINS(warnings, "assets/a.material.yaml:2: 'color' must be three numbers");
    }

    static void clipsFromOtherFilesJoinTheModelThatCameWithThem()
    {
        const TestProject project;
        const auto clipFile = [](const QByteArray& node) {
            return triangleGltf('{' + QByteArray(risingClip) +
                                QByteArray(R"(, "nodes": [{"name": "NODE"}]})").replace("NODE", node));
        };
        project.write("../body.glb", triangleGlb());
        project.write("../jump.gltf", clipFile("body"));
        project.write("../wag.gltf", clipFile("tail"));
        TestAssets assets(project);
        const auto added = must(
            assets.import({project.outside("body.glb"), project.outside("jump.gltf"), project.outside("wag.gltf")}));
        QCOMPARE(added.front().description["clips"].toArray(), QJsonArray{"jump"});
        QVERIFY(!entityForAsset(added.back().reference, assets.store, testRegistry()));

        const auto model = assets.load("assets/body.glb");
        const Rig& rig = model->rig();
        const auto bone = static_cast<size_t>(model->parts().front().skinned->skin.at(0).bones.x);
        SKERRY_COMPARE_NEAR(rig.skinningMatrices(rig.sample(*rig.findClip("jump"), 0.5F)).at(bone)[3].y, 1.5, 1e-4);

        project.write("assets/body.glb.import.yaml",
                      "clips: [{file: assets/jump.gltf, name: hop}, {file: assets/wag.gltf}]");
        QVERIFY(assets.load("assets/body.glb")->rig().findClip("hop"));
        SKERRY_VERIFY_CONTAINS(warningsOf(*assets.load("assets/body.glb")), "assets/wag.gltf: No clip in this file");
    }

    static void aMaterialHasAllItsPropertiesAndFollowsItsTexture()
    {
        const TestProject project;
        project.write("assets/a.material.yaml", "texture: assets/t.png\ncolor: [1, 0.5, 0]\ntiling: [2, 3]\n"
                                                "glow: [0, 0, 1]\ncut_out: true\noutline: false\nsurface: metal\n");
        TestAssets assets(project);
        SKERRY_VERIFY_CONTAINS(warningsOf(*assets.load<MaterialAsset>("assets/a.material.yaml")),
                               "assets/a.material.yaml:1: 'assets/t.png' does not exist");
        project.write("assets/t.png", imageFile(Qt::cyan));
        const Finish finish = assets.load<MaterialAsset>("assets/a.material.yaml")->finish();
        QCOMPARE(textureColorOf(*finish.material), Qt::cyan);
        QCOMPARE(finish.material->color, glm::vec4(1, 0.5F, 0, 1));
        QCOMPARE(finish.material->tiling, glm::vec2(2, 3));
        QCOMPARE(finish.material->glow, glm::vec3(0, 0, 1));
        QVERIFY(finish.material->cutOut && !finish.material->hasOutline && finish.footing == Footing::Metal);
    }

    static void slotsKeepTheirMaterialsThroughAReimportAndAnInstanceOverridesThem()
    {
        const TestProject project("a: {position: [0, 1, 0], model: {asset: assets/mat.obj}}\n"
                                  "b: {position: [0, 1, 5], model: {asset: assets/mat.obj, materials: [{slot: right, "
                                  "material: assets/snow.material.yaml}]}}");
        writeTwoSlotModel(project);
        project.write("assets/wood.material.yaml", "surface: wood");
        project.write("assets/snow.material.yaml", "surface: snow");
        project.write("assets/mat.obj.import.yaml", "materials: [{slot: right, material: assets/wood.material.yaml}]");
        const auto footings = [&] {
            const CollisionWorld world(project.playable().stage.solids());
            return std::array{world.footingUnder({0.5F, 1, 0.4F}), world.footingUnder({1.5F, 1, 0.4F}),
                              world.footingUnder({1.5F, 1, 5.4F})};
        };
        const std::array expected{Footing::Plain, Footing::Wood, Footing::Snow};
        QVERIFY(footings() == expected);

        const QByteArray left = "usemtl left\nf 1 2 3 4\n";
        project.write("assets/mat.obj", project.read("assets/mat.obj").replace(left, "") + left);
        QVERIFY(footings() == expected);
    }

    static void aChangeOfMaterialLeavesTheNavMeshFresh()
    {
        const TestProject project;
        const Hash before = project.playable().navMesh->tiles().key;
        project.write("assets/a.material.yaml", "color: [1, 0, 0]");
        project.write("assets/cube.obj.import.yaml", "materials: [{material: assets/a.material.yaml}]");
        QCOMPARE(project.playable().navMesh->tiles().key, before);
        project.write("assets/cube.obj.import.yaml", "scale: 0.5");
        QVERIFY(project.playable().navMesh->tiles().key != before);
    }

    static void anExportNeedsNoSources()
    {
        const TestProject project(
            "a: {blockout: {material: assets/a.material.yaml}}\nb: {model: {asset: assets/mat.obj}}");
        writeTwoSlotModel(project);
        project.write("assets/a.material.yaml", "texture: assets/wood.png");
        project.write("assets/mat.obj.import.yaml", "materials: [{slot: left, material: assets/a.material.yaml}]");
        QCOMPARE(runProgram("skerry", {"export", project.folder(), project.outside("out")}).status, 0);
        QVERIFY(QDir(project.folder()).removeRecursively());
        QVERIFY(!QFileInfo::exists(project.outside("out/game/assets")));

        const auto level =
            must(loadBakedLevel(must(Project::open(project.outside("out/game"))), {}, testRegistry().runtime));
        const Finish own = level.assets->find<MaterialAsset>(AssetPath("assets/a.material.yaml"))->finish();
        const Finish taken = level.assets->find<Model>(AssetPath("assets/mat.obj"))->parts().front().finish;
        QCOMPARE(textureColorOf(*own.material), Qt::darkYellow);
        QCOMPARE(textureColorOf(*taken.material), Qt::darkYellow);
    }

    static void aPreviewShowsTheAssetAndIsCachedUntilItChanges()
    {
        const TestProject project;
        project.write("assets/a.material.yaml", "color: [1, 0, 0]");
        project.write("assets/cube.obj.import.yaml", "materials: [{material: assets/a.material.yaml}]");
        TestAssets assets(project);
        const AssetReference cube{Model::kind, AssetPath("assets/cube.obj")};
        const auto middle = [&](const EditorRegistry& registry) {
            const QImage picture =
                QImage::fromData(must(previewOf(cube, assets.store, registry, assets.progress)).picture);
            return picture.pixelColor(picture.rect().center());
        };
        QCOMPARE(middle(testRegistry()).hue(), 0);
        EditorRegistry withoutImporters = testRegistry();
        withoutImporters.importers.clear();
        QCOMPARE(middle(withoutImporters).hue(), 0);
        project.write("assets/a.material.yaml", "color: [0, 1, 0]");
        QCOMPARE(middle(testRegistry()).hue(), 120);
    }
};

SKERRY_TEST_MAIN(AssetImportTest)

#include "AssetImportTest.moc"
