#include "editor/document/Transaction.h"
#include "plugins/lighting/editor/Charting.h"
#include "plugins/lighting/editor/LightBaker.h"
#include "plugins/lighting/editor/LightCommands.h"
#include "plugins/lighting/editor/LightKeeper.h"
#include "tests/support/Testing.h"

#include <QJsonArray>

#include <tbb/global_control.h>

using namespace skerry;
using namespace skerry::light;

namespace {

constexpr auto whiteSky = "sky: {sky: {color: [1, 1, 1]}}\n";
constexpr auto night = "sky: {sky: {color: [0, 0, 0]}}\n";
constexpr auto highSun = "sun: {rotation: [-60, 30, 0], sun: {color: [1, 1, 1]}}\n";

QString block(const QString& id, glm::vec3 base, glm::vec3 size, const QString& tint = "1, 1, 1",
              const QString& more = {})
{
    return QString("%1: {position: [%2, %3, %4], scale: [%5, %6, %7], model: {asset: assets/cube.obj, tint: [%8]%9}}\n")
        .arg(id)
        .arg(base.x)
        .arg(base.y)
        .arg(base.z)
        .arg(size.x)
        .arg(size.y)
        .arg(size.z)
        .arg(tint, more);
}

/// Of 4 m inside, with walls of 25 cm.
QString room(const QString& westTint = "1, 1, 1", const QString& eastTint = "1, 1, 1")
{
    return block("west", {-2.125F, 0, 0}, {0.25F, 3, 4.5F}, westTint) +
           block("east", {2.125F, 0, 0}, {0.25F, 3, 4.5F}, eastTint) +
           block("north", {0, 0, -2.125F}, {4.5F, 3, 0.25F}) + block("south", {0, 0, 2.125F}, {4.5F, 3, 0.25F}) +
           block("roof", {0, 3, 0}, {4.5F, 0.25F, 4.5F});
}

/// With a floor of 16 m.
void writeLevel(const TestProject& project, const QString& entities)
{
    QString text = "format: 1\nentities:\n";
    for (const QString& line : (block("floor", {0, -1, 0}, {16, 1, 16}) + entities).split('\n', Qt::SkipEmptyParts))
        text += "  " + line + '\n';
    project.write("levels/main.level.yaml", text.toUtf8());
}

struct LitLevel {
    explicit LitLevel(const QString& entities, BakeQuality quality = BakeQuality::Draft,
                      const LightBake* earlier = nullptr)
    {
        project.write("assets/neon.material.yaml", "format: 1\ncolor: [0, 0, 0]\nglow: [2, 2, 2]\n");
        writeLevel(project, entities);
        const PlayableLevel level = project.playable();
        scene.emplace(level.level, level.stage);
        Progress progress;
        MeshTrees trees;
        const auto baker = must(LightBaker::begin(*scene, quality, earlier, trees, progress));
        light.emplace(must(baker->refine(quality, progress)), *scene);
        texelsTraced = baker->texelsTraced();
    }

    glm::vec3 at(glm::vec3 point, glm::vec3 normal = up) const
    {
        return lightOnSurface(*light, *scene, point, normal).value();
    }

    TestProject project;
    std::optional<LightScene> scene;
    std::optional<LevelLight> light;
    int texelsTraced = 0;
};

/// Two turns of a ramp, whose triangles all face about the same way.
Mesh spiralRamp()
{
    Mesh mesh;
    for (uint32_t step = 0; step <= 48; ++step) {
        const float angle = static_cast<float>(step) * pi / 12;
        for (const float radius : {3.0F, 6.0F})
            mesh.addVertex({forwardOf(angle) * radius + up * (angle * 0.5F)});
        if (step > 0)
            mesh.indices.insert(mesh.indices.end(),
                                {2 * step - 2, 2 * step - 1, 2 * step + 1, 2 * step - 2, 2 * step + 1, 2 * step});
    }
    return mesh;
}

void settle(const Workbench& bench, const LightKeeper& keeper)
{
    QVERIFY(QTest::qWaitFor([&] { return bench.isPrepared() && !keeper.isBusy(); }, 120000));
}

} // namespace

class LightingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void openGroundUnderAWhiteSkyReadsOne()
    {
        const LitLevel level(QString(whiteSky) + "land: {position: [40, 0, 0], terrain: {size: [32, 32]}}");
        for (const glm::vec3 point : {glm::vec3(0), {-7.99F, 0, 3.3F}, {40, 0, 5.1F}, {55.9F, 0, -15.9F}})
            SKERRY_COMPARE_NEAR(level.at(point).g, 1, 0.02);
    }

    static void groundBesideALongBlackWallSeesItsShareOfTheSky()
    {
        const LitLevel level(
            whiteSky +
                block("wall", {-5.5F, 0, 0}, {1, 3, 4000}, "0, 0, 0").replace("}}", "}, lightmap: {density: 0}}"),
            BakeQuality::Medium);
        for (const float distance : {0.3F, 0.5F, 1.0F, 2.0F, 3.0F, 6.0F, 12.0F}) {
            for (const float z : {-3.0F, 0.0F, 1.1F})
                SKERRY_COMPARE_NEAR(level.at({distance - 5, 0, z}).r, 0.5 * (1 + distance / std::hypot(distance, 3)),
                                    0.02);
        }
    }

    static void aSealedRoomIsDarkInFullSunAndSoAreItsProbes()
    {
        const LitLevel level(QString(whiteSky) + highSun + room());
        for (const float x : {-1.98F, -1.0F, 0.3F, 1.98F}) {
            for (const float z : {-1.98F, 0.1F, 1.98F}) {
                QVERIFY(level.at({x, 0, z}).g < 0.01F);
                QVERIFY(level.at({x, 3, z}, -up).g < 0.01F);
                for (const float y : {0.3F, 1.2F, 2.7F})
                    QVERIFY(glm::length(level.light->probes().lightAt({x * 0.9F, y, z * 0.9F}).value()) < 0.01F);
            }
        }
        QVERIFY(level.at({-2, 1.5F, 0}, {1, 0, 0}).g < 0.01F);
        SKERRY_COMPARE_NEAR(level.at({0, 3.25F, 0}).g, 1 + std::sin(pi / 3), 0.03);
        QVERIFY(level.light->probes().lightAt({2.7F, 1.2F, 0}).value().g > 0.5F);
    }

    static void noTreeOfAForestIsLitFromInsideItsCrown()
    {
        const LitLevel level(QString(whiteSky) +
                             "land: {position: [40, 0, 0], terrain: {size: [40, 40], samples: [33, 33], plants: "
                             "[{model: kit/tree.glb, density: 5, automatic: true, cover: 1}]}}");
        Frame frame = frameOver({});
        level.scene->grounds.front().source->drawStanding(frame);
        QVERIFY(frame.draws().size() > 30);
        size_t probed = 0;
        for (const Frame::Draw& tree : frame.draws()) {
            const DrawLight lit = level.light->lightOf(tree, tree.mesh->bounds.transformed(tree.instance.transform));
            // One whose top is deep in a taller crown has no probe, and keeps the real-time light.
            probed += lit.kind == DrawLight::Kind::Probe ? 1 : 0;
            QVERIFY2(lit.kind == DrawLight::Kind::None || lit.values.g > 0.05F,
                     qPrintable(QString::number(lit.values.g)));
        }
        QVERIFY(probed > frame.draws().size() * 9 / 10);
    }

    static void aFloorOfManyPiecesShowsNoStep()
    {
        QString tiles = whiteSky + block("wall", {0, 1, -3}, {8, 3, 0.5F});
        for (int i = 0; i < 4; ++i)
            tiles += block("tile" + QString::number(i), {static_cast<float>(2 * i - 3), 0, 0}, {2, 1, 6});
        const LitLevel level(tiles, BakeQuality::Medium);
        for (const float x : {-2.0F, 0.0F, 2.0F}) {
            for (const float z : {-2.0F, -1.0F, 0.4F, 2.5F})
                SKERRY_COMPARE_NEAR(level.at({x - 0.001F, 1, z}).g / level.at({x + 0.001F, 1, z}).g, 1, 0.02);
        }
    }

    static void aGlowingPanelLightsARoomAndItsWallsBleed()
    {
        const QString panel = block("panel", {0, 2.9F, 0}, {1, 0.05F, 1}, "1, 1, 1",
                                    ", materials: [{material: assets/neon.material.yaml}]");
        const LitLevel direct(night + panel + "settings: {lighting: {bounces: 0}}", BakeQuality::Medium);
        // The form factor of a square, from under its middle.
        const double half = 0.5 / std::hypot(0.5, 2.9);
        SKERRY_COMPARE_NEAR(direct.at({}).g, 2 * 4 / std::numbers::pi * half * std::atan(half), 0.004);

        const LitLevel level(night + panel + room("0.8, 0.05, 0.05", "0.05, 0.8, 0.05"));
        const glm::vec3 west = level.at({-1.7F, 0, 0});
        const glm::vec3 east = level.at({1.7F, 0, 0});
        QVERIFY(west.r > 1.1F * west.g && east.g > 1.1F * east.r);
        QVERIFY(level.at({}).b > direct.at({}).b);
    }

    static void lampsCastShadowsAndSpotsKeepToTheirCones()
    {
        const LitLevel level(night + block("wall", {-5, 0, 0}, {0.5F, 4, 6}) +
                             "settings: {lighting: {bounces: 0}}\n"
                             "lamp: {position: [-3.5, 2, 0], point_light: {color: [1, 1, 1], intensity: 1, reach: 4}}\n"
                             "spot: {position: [4, 3, 0], rotation: [-90, 0, 0], point_light: {cone: 60, reach: 20}}");
        SKERRY_COMPARE_NEAR(level.at({-3.5F, 0, 0}).g, std::pow(0.75, 3), 0.02);
        QCOMPARE(level.at({-5.7F, 0, 0}).g, 0.0F);
        QVERIFY(level.at({4.5F, 0, 0}).r > 1 && level.at({6.5F, 0, 0}).r < 0.01F);
        QVERIFY(level.light->holds(level.scene->lamps.front()));
    }

    static void theSunsShadowSoftensWithDistance()
    {
        const auto softTexels = [](float height) {
            const LitLevel level(night + block("slab", {-4, height, 0}, {8, 0.1F, 30}) +
                                 "settings: {lighting: {bounces: 0, sun_radius: 5}}\nsun: {rotation: [-90, 0, 0], sun: "
                                 "{color: [1, 1, 1]}}");
            int count = 0;
            for (int step = -12; step <= 12; ++step)
                count += std::abs(level.at({static_cast<float>(step) / 4, 0, 0}).g - 0.5F) < 0.42F ? 1 : 0;
            return count;
        };
        QVERIFY(softTexels(1) <= 1);
        QVERIFY(softTexels(12) >= 5);
    }

    static void chartsNeverOverlap()
    {
        for (const Mesh& mesh : {spiralRamp(), *makeBall(), *makeCylinder(9)}) {
            const Charts charts = makeCharts(mesh, glm::vec3(6)).value();
            QCOMPARE(charts.cuts.size(), mesh.coarser.size() + 1);
            // The texel under the middle of each triangle stands for a point near that middle.
            const TexelSheet sheet = texelsOf(mesh, glm::mat4(1), charts);
            const Charts::Cut& cut = charts.cuts.front();
            for (size_t slot = 0; slot < mesh.indices.size(); slot += 3) {
                glm::vec3 middle(0);
                glm::vec2 place(0);
                for (size_t corner = slot; corner < slot + 3; ++corner) {
                    middle += mesh.vertices[mesh.indices[corner]].position / 3.0F;
                    place += cut.places[cut.indices[corner]] / 3.0F;
                }
                const Texel& texel =
                    sheet.texels.at(static_cast<int>(place.y) * sheet.size.x + static_cast<int>(place.x));
                QVERIFY(texel.isUsed && glm::distance(texel.position, middle) < 0.2F);
            }
        }
    }

    static void oneThreadBakesTheSameAsMany()
    {
        const QString entities =
            highSun + room() +
            "tree: {position: [5, 0, 5], model: {asset: kit/tree.glb}}\nlamp: {position: [0, 2, 0], point_light: {}}";
        const LitLevel many(entities);
        const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, 1);
        QVERIFY(toBytes(*LitLevel(entities).light->bake()) == toBytes(*many.light->bake()));
    }

    static void aMovedPropRebakesOnlyItsSurroundingsAndItsShadow()
    {
        const auto withCrateAt = [](float z) {
            return block("field", {0, -0.5F, 0}, {48, 0.6F, 48}) + block("crate", {0, 5, z}, glm::vec3(1)) +
                   "sun: {rotation: [-20, 90, 0], sun: {color: [1, 1, 1]}}";
        };
        const LitLevel before(withCrateAt(0));
        const LitLevel after(withCrateAt(3), BakeQuality::Draft, before.light->bake().get());
        const LitLevel whole(withCrateAt(3));
        QVERIFY(after.texelsTraced < whole.texelsTraced / 5);
        QVERIFY(before.at({-15, 0.1F, 0}).r < before.at({-15, 0.1F, 3}).r - 0.3F);
        for (const glm::vec3 point : {glm::vec3(-15, 0.1F, 0), {-15, 0.1F, 3}, {0, 0.1F, 3}, {20, 0.1F, 20}})
            SKERRY_COMPARE_NEAR(after.at(point).r, whole.at(point).r, 0.02);
    }

    static void theCommandsBakeProbeAndExport()
    {
        const TestProject project;
        writeLevel(project, QString(whiteSky) + "settings: {lighting: {}}");
        const auto texelsBaked = [&](const QStringList& more) {
            return runProgram("skerry", QStringList{"bake", project.folder(), "--json"} + more)
                .json()["light"]
                .toObject()["texels_baked"]
                .toInt(-1);
        };
        QVERIFY(texelsBaked({"light", "--quality", "draft"}) > 8000);
        QVERIFY(texelsBaked({}) > 8000);
        QCOMPARE(texelsBaked({"light"}), 0);
        QCOMPARE(texelsBaked({"navmesh"}), -1);
        const ProgramRun probe =
            runProgram("skerry", {"probe", "light", project.folder(), "--at", "1,0,1", "--normal", "0,1,0", "--json"});
        SKERRY_COMPARE_NEAR(probe.json()["light"].toArray()[2].toDouble(), 1, 0.02);
        QCOMPARE(
            runProgram("skerry", {"probe", "light", project.folder(), "--at", "1,90,1", "--normal", "0,1,0"}).status,
            1);
        QCOMPARE(runProgram("skerry", {"probe", "light", project.folder(), "--at", "1,0,1"}).status, 2);

        QCOMPARE(runProgram("skerry", {"export", project.folder(), project.outside("out")}).status, 0);
        const auto lightOf = [](const QString& folder) {
            return must(loadBakedLevel(must(Project::open(folder)), {}, testRegistry().runtime)).assets->light().get();
        };
        QVERIFY(lightOf(project.outside("out/game")));
        writeLevel(project, night);
        QVERIFY(!lightOf(project.folder()));
    }

    static void theEditorBakesByItselfFlagsStaleLightAndKeepsItOnCancelling()
    {
        const TestProject project;
        writeLevel(project, highSun + block("crate", {}, glm::vec3(1)) + "settings: {lighting: {}}");
        const auto bench = must(Workbench::open(project.folder(), {}, testRegistry()));
        LightKeeper& keeper = LightKeeper::of(*bench);
        keeper.setAutomatic(true);
        settle(*bench, keeper);
        QCOMPARE(keeper.status(), "Draft light");
        const auto draft = keeper.shown();

        keeper.bake(BakeQuality::Final);
        keeper.cancel();
        settle(*bench, keeper);
        QCOMPARE(keeper.shown(), draft);

        keeper.setAutomatic(false);
        Transaction move(bench->document(), "Move");
        QVERIFY(move.set(EntityId("crate"), {}, "position", glm::vec3(3, 0, 0)));
        move.commit();
        settle(*bench, keeper);
        QCOMPARE(keeper.status(), "Light is stale");
        keeper.setAutomatic(true);
        settle(*bench, keeper);
        QVERIFY(!keeper.isStale() && keeper.shown() != draft && bench->assets()->light().get());
    }
};

SKERRY_TEST_MAIN(LightingTest)

#include "LightingTest.moc"
