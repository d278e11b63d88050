#include "editor/document/SelectionEditing.h"
#include "plugins/terrain/editor/Brushes.h"
#include "plugins/terrain/editor/CoverTools.h"
#include "plugins/terrain/editor/Generating.h"
#include "plugins/terrain/editor/PathTool.h"
#include "plugins/terrain/editor/SculptTool.h"
#include "plugins/terrain/runtime/Water.h"
#include "tests/support/TerrainRig.h"

using namespace skerry;
using Mode = SculptTool::Mode;

namespace {

/// 128 m of level ground, with a sample every metre.
struct Field {
    explicit Field(const QString& others = {})
        : project(terrainProject("samples: [129, 129], size: [128, 128]", others))
    {}

    void sculpt(Mode mode, glm::vec2 from, glm::vec2 to, float seconds = 1, Qt::KeyboardModifiers modifiers = {})
    {
        tool.choose(static_cast<int>(mode));
        TerrainRig::stroke(tool, from, to, seconds, modifiers);
    }

    void raiseHill(float height)
    {
        rig.edit([&](Ground& ground) { raiseGround(ground, {{}, 10, 1, 1}, height * 4); });
    }

    /// The mean height and the steepest rise along the row through the middle.
    glm::vec2 profile() const
    {
        glm::vec2 found{};
        for (int x = -15; x < 15; ++x) {
            const float here = rig.heightAt(static_cast<float>(x), 0);
            found = {found.x + here / 30,
                     std::max(found.y, std::abs(rig.heightAt(static_cast<float>(x + 1), 0) - here))};
        }
        return found;
    }

    glm::vec3 positionOf(const QString& id) { return rig.document().level().worldTransform(EntityId(id))[3]; }

    TestProject project;
    TerrainRig rig{project};
    SculptTool tool{rig.bench()};
};

std::vector<uint16_t> allHeights(const TerrainRig& rig)
{
    const auto scenery = rig.scenery();
    return scenery->ground().heights.read(scenery->ground().heights.area()).values;
}

} // namespace

class TerrainToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void paintAndPathsFollowTheirLayerWhenAnotherIsRemoved()
    {
        const TestProject project = terrainProject("layers: [{name: A}, {name: B}, {name: C}], paths: [{layer: 3}]");
        TerrainRig rig(project);
        rig.edit([](Ground& ground) {
            auto tile = std::make_shared<Raster<Paint>::Tile>();
            tile->fill({10, 20, 30});
            ground.paint.setTile({0, 0}, tile);
        });
        const EntityId land("land");
        Rows layers = std::get<Rows>(rig.document().level().entities[land].components["terrain"]["layers"]);
        layers.erase(layers.begin() + 1);
        must(SelectionEditor(testRegistry().editFollowers)
                 .set(rig.document(), {land}, "terrain", "layers", layers, false));
        QVERIFY(rig.scenery()->ground().paint.tile({0, 0})->front() == Paint({10, 30}));
        QCOMPARE(rig.document().level().entities[land].get<Terrain>().paths.front().layer, 2);
    }
    static void raisesAndLowersOnlyUnderTheBrush()
    {
        Field field;
        field.sculpt(Mode::Raise, {0, 0}, {0, 0});
        field.sculpt(Mode::Lower, {30, 0}, {30, 0});
        field.sculpt(Mode::Raise, {-30, 0}, {-30, 0}, 1, Qt::ControlModifier);
        QVERIFY(field.rig.heightAt(0, 0) > 2);
        QVERIFY(field.rig.heightAt(4, 0) > 0.2F && field.rig.heightAt(4, 0) < field.rig.heightAt(0, 0) - 0.2F);
        SKERRY_COMPARE_NEAR(field.rig.heightAt(7, 0), 0, 0.001F);
        SKERRY_COMPARE_NEAR(field.rig.heightAt(30, 0), -field.rig.heightAt(0, 0), 0.01F);
        QCOMPARE(field.rig.heightAt(-30, 0), field.rig.heightAt(30, 0));
        QCOMPARE(field.rig.document().history().count(), 3);
    }

    static void strokesDoNotDependOnFrameRate()
    {
        const auto sculptedIn = [](int frames) {
            Field field;
            TerrainRig::stroke(field.tool, {-20, -5}, {20, 10}, 1, {}, frames);
            return allHeights(field.rig);
        };
        const std::vector<uint16_t> slow = sculptedIn(4);
        const std::vector<uint16_t> fast = sculptedIn(144);
        QVERIFY(std::ranges::max(slow) - std::ranges::min(slow) > 500);
        for (size_t i = 0; i < slow.size(); ++i)
            SKERRY_COMPARE_NEAR(slow[i], fast[i], 2);
    }

    static void pressureAndKeysSetTheStrength()
    {
        Field field;
        const auto click = [&](float x, float pressure) {
            field.tool.press(TerrainRig::above({x, 0}, {}, pressure));
            field.tool.release(TerrainRig::above({x, 0}, {}, 0));
            return field.rig.heightAt(x, 0);
        };
        const float full = click(0, 1);
        SKERRY_COMPARE_NEAR(click(20, 0.5F), full / 2, 0.002F);
        QVERIFY(field.tool.keyPress(Qt::Key_Equal, {}));
        QVERIFY(field.tool.keyPress(Qt::Key_BracketRight, {}));
        SKERRY_COMPARE_NEAR(click(40, 1), full * 1.2F * 1.25F, 0.002F);
        QVERIFY(field.tool.keyPress(Qt::Key_Comma, {}));
        QVERIFY(field.tool.settings()["falloff"] == Value(0.6F));
        QVERIFY(!field.tool.keyPress(Qt::Key_K, {}));
    }

    static void cancellingLeavesTheLevelAlone()
    {
        Field field("crate: {model: {asset: assets/cube.obj}}");
        const Level before = field.rig.document().level();
        field.tool.press(TerrainRig::above({0, 0}));
        field.tool.hold(TerrainRig::above({0, 0}), 1);
        QVERIFY(field.positionOf("crate").y > 1);
        field.tool.cancel();
        QVERIFY(field.rig.document().level() == before);
        SKERRY_COMPARE_NEAR(field.rig.heightAt(0, 0), 0, 0.001F);
    }

    static void smoothingAndCrumblingSoftenASlopeAndKeepItsSoil()
    {
        for (const Mode mode : {Mode::Smooth, Mode::Thermal}) {
            Field field;
            field.raiseHill(10);
            const glm::vec2 before = field.profile();
            field.tool.set("radius", 30.0F);
            field.sculpt(mode, {0, 0}, {0, 0}, mode == Mode::Smooth ? 0.1F : 2);
            QVERIFY(field.profile().y < before.y * 0.75F);
            QVERIFY(field.profile().x > before.x * 0.6F);
        }
    }

    static void rainCarriesSoilDownhill()
    {
        Field field;
        field.raiseHill(10);
        const auto ring = [&](float radius) {
            float sum = 0;
            for (int i = 0; i < 64; ++i) {
                const glm::vec3 point = forwardOf(static_cast<float>(i) * pi / 32) * radius;
                sum += field.rig.heightAt(point.x, point.z);
            }
            return sum / 64;
        };
        const glm::vec2 before(ring(3), ring(10));
        field.tool.set("radius", 30.0F);
        field.sculpt(Mode::Hydraulic, {0, 0}, {0, 0});
        QVERIFY(ring(3) < before.x - 0.2F);
        QVERIFY(ring(10) > before.y + 0.1F);
    }

    static void flattensToAPickedHeight()
    {
        Field field;
        field.raiseHill(5);
        const float picked = field.rig.heightAt(4, 0);
        field.sculpt(Mode::Flatten, {4, 0}, {4, 0}, 1, Qt::ControlModifier);
        QCOMPARE(field.rig.document().history().count(), 1);
        field.sculpt(Mode::Flatten, {30, 0}, {40, 0}, 3);
        SKERRY_COMPARE_NEAR(field.rig.heightAt(35, 1), picked, 0.002F);
    }

    static void rampsBetweenTwoPoints()
    {
        Field field;
        field.raiseHill(8);
        field.tool.choose(static_cast<int>(Mode::Ramp));
        field.tool.press(TerrainRig::above({0, 0}));
        field.tool.drag(TerrainRig::above({-40, -40}));
        field.tool.hold(TerrainRig::above({-40, -40}), 0.1F);
        QVERIFY(field.rig.heightAt(-20, -20) > 3);
        field.tool.release(TerrainRig::above({40, 0}));
        SKERRY_COMPARE_NEAR(field.rig.heightAt(-20, -20), 0, 0.001F);
        for (const float x : {10.0F, 20.0F, 30.0F})
            SKERRY_COMPARE_NEAR(field.rig.heightAt(x, 1), 8 - x / 5, 0.02F);
    }

    static void noiseAndTerraces()
    {
        Field field;
        field.tool.set("radius", 30.0F);
        field.sculpt(Mode::Noise, {0, 0}, {0, 0});
        const auto [low, high] = std::ranges::minmax(allHeights(field.rig));
        QVERIFY(low < 16000 && high > 17000);

        field.rig.document().history().undo();
        field.raiseHill(6);
        field.sculpt(Mode::Terrace, {0, 0}, {0, 0}, 3);
        for (const float x : {2.0F, 4.0F, 7.0F})
            SKERRY_COMPARE_NEAR(std::remainder(field.rig.heightAt(x, 0), 2.0F), 0, 0.02F);
    }

    static void holesOpenAndClose()
    {
        Field field;
        const Ray down{{0.3F, 5, 0.6F}, -up};
        field.sculpt(Mode::Holes, {0, 0}, {0, 0});
        QVERIFY(!field.rig.scenery()->raycast(down, 50));
        field.sculpt(Mode::Holes, {0, 0}, {0, 0}, 1, Qt::ControlModifier);
        QVERIFY(field.rig.scenery()->raycast(down, 50));
        QVERIFY(field.rig.tiles().isEmpty());
    }

    static void paintsALayerAndWipesItOff()
    {
        Field field;
        PaintTool tool(field.rig.bench());
        const auto middle = [&] { return field.rig.scenery()->ground().paint.at({64, 64}); };
        for (const int layer : {1, 3}) {
            tool.choose(layer);
            TerrainRig::stroke(tool, {0, 0}, {0, 0}, 1);
        }
        QCOMPARE(middle(), (Paint{0, 0, 0, 255}));
        QCOMPARE(field.rig.scenery()->footingAt({up, -up}), Footing::Plain);
        TerrainRig::stroke(tool, {0, 0}, {0, 0}, 1, Qt::ControlModifier);
        QCOMPARE(field.rig.scenery()->footingAt({up, -up}), Footing::Grass);
        QCOMPARE(middle(), Paint());
    }

    static void plantsAndGroundedEntitiesFollowTheGroundAndComeBack()
    {
        Field field("group: {position: [1, 0, 0], scale: [2, 2, 2]}\n"
                    "hut: {parent: group, position: [0, 0.05, 0], model: {asset: assets/cube.obj}}\n"
                    "chimney: {parent: hut, position: [0, 1, 0], model: {asset: assets/cube.obj}}\n"
                    "porch: {parent: hut, position: [20, 0, 0], model: {asset: assets/cube.obj}}\n"
                    "cloud: {position: [0, 9, 0], model: {asset: assets/cube.obj}}");
        PlantTool planter(field.rig.bench());
        planter.set("radius", 15.0F);
        planter.set("strength", 1.0F);
        planter.choose(4);
        TerrainRig::stroke(planter, {0, 0}, {0, 0}, 0);
        const Level planted = field.rig.document().level();
        const std::vector<Plant> plants = field.rig.plants();
        QVERIFY(plants.size() > 5);

        field.raiseHill(12);
        QCOMPARE(field.rig.plants().size(), plants.size());
        QVERIFY(toBytes(field.rig.plants()) != toBytes(plants));
        for (const Plant& plant : field.rig.plants())
            QCOMPARE(plant.position.y, field.rig.heightAt(plant.position.x, plant.position.z));
        SKERRY_COMPARE_NEAR(field.positionOf("hut").y, field.rig.heightAt(1, 0) + 0.1F, 0.005F);
        SKERRY_COMPARE_NEAR(field.positionOf("chimney").y, field.positionOf("hut").y + 2, 0.005F);
        SKERRY_COMPARE_NEAR(field.positionOf("porch").y, 0.1F, 0.005F);
        QCOMPARE(field.positionOf("cloud").y, 9);

        field.rig.document().history().undo();
        QVERIFY(field.rig.document().level() == planted);
        QCOMPARE(toBytes(field.rig.plants()), toBytes(plants));
        TerrainRig::stroke(planter, {0, 0}, {0, 0}, 0, Qt::ControlModifier);
        QVERIFY(field.rig.plants().empty());
    }

    static void pathsLevelAndPaintAndLeaveTheGroundUnderThem()
    {
        Field field;
        field.raiseHill(5);
        const Tiles sculpted = field.rig.tiles();
        PathTool tool(field.rig.bench());
        const auto click = [&](glm::vec2 place, Qt::KeyboardModifiers modifiers = {}) {
            TerrainRig::stroke(tool, place, place, 0, modifiers);
        };
        const auto points = [&] { return field.rig.scenery()->settings().paths.at(0).points; };
        click({-30, 0});
        click({30, 0});
        SKERRY_COMPARE_NEAR(field.rig.heightAt(0, 1), 0, 0.01F);
        QVERIFY(field.rig.heightAt(0, 4) > 3);
        QCOMPARE(field.rig.scenery()->ground().paint.at({64, 64})[3], 255);
        tool.set("width", 10.0F);
        SKERRY_COMPARE_NEAR(field.rig.heightAt(0, 4), 0, 0.01F);

        TerrainRig::stroke(tool, {0, 0}, {0, 30}, 1);
        QCOMPARE(points().size(), 3);
        SKERRY_COMPARE_NEAR(points()[1].at.z, 30, 0.01F);
        SKERRY_COMPARE_NEAR(field.rig.heightAt(0, 0), 5, 0.01F);
        QCOMPARE(field.rig.tiles(), sculpted);

        must(field.rig.document().save());
        QCOMPARE(allHeights(TerrainRig(field.project)), allHeights(field.rig));
        const Guides guides =
            testRegistry().handles["terrain"](field.rig.document().level().entities[EntityId("land")], glm::mat4(1));
        const auto moved = tableOf<Terrain>().read(guides.handles.at(1).moveTo({1, 2, 3})).paths.at(0);
        QVERIFY(moved.width == 10 && moved.points.at(1).at == glm::vec3(1, 2, 3) && moved.points.at(2) == points()[2]);
        click({0, 30}, Qt::ControlModifier);
        QCOMPARE(points().size(), 2);
        tool.keyPress(Qt::Key_Return, {});
        click({0, -40});
        QCOMPARE(field.rig.scenery()->settings().paths.size(), 2);
    }

    static void generatesFromASeedInOneUndoStep()
    {
        Field field("start: {player_start: {}}");
        const Level before = field.rig.document().level();
        const auto generated = [&](Landform form, int seed) {
            field.rig.document().history().setIndex(0);
            generateTerrain(field.rig.bench(), {form, seed});
            waitFor([&] { return field.rig.document().history().index() == 1; });
            return allHeights(field.rig);
        };
        const auto hills = generated(Landform::Hills, 1);
        QVERIFY(generated(Landform::Hills, 2) != hills);
        QVERIFY(generated(Landform::Hills, 1) == hills);
        QVERIFY(std::ranges::max(generated(Landform::Mountains, 1)) > std::ranges::max(hills));

        generated(Landform::Island, 1);
        QCOMPARE(field.rig.document().level().all<Water>().size(), 1);
        QVERIFY(field.rig.heightAt(0, 0) > 2 && field.rig.heightAt(63, 0) < -5);
        SKERRY_COMPARE_NEAR(field.positionOf("start").y, field.rig.heightAt(0, 0), 0.01F);
        QVERIFY(!field.rig.plants().empty());
        field.rig.document().history().undo();
        QVERIFY(field.rig.document().level() == before);
    }

    static void generatesATerrainWhereThereIsNone()
    {
        const TestProject project;
        TerrainRig rig(project);
        generateTerrain(rig.bench(), {});
        waitFor([&] { return rig.document().history().count() == 1; });
        QVERIFY(rig.heightAt(0, 0) > 2);
    }
};

SKERRY_TEST_MAIN(TerrainToolsTest)
#include "TerrainToolsTest.moc"
