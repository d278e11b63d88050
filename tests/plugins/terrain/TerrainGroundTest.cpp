#include "plugins/terrain/editor/Brushes.h"
#include "plugins/terrain/editor/Generating.h"
#include "plugins/terrain/editor/SculptTool.h"
#include "plugins/terrain/runtime/TileFormat.h"
#include "runtime/navigation/NavTileBuilder.h"
#include "runtime/simulation/World.h"
#include "tests/support/TerrainRig.h"

using namespace skerry;

namespace {

constexpr auto smallField = "samples: [129, 129], size: [128, 128]";

void raiseMountains(TerrainRig& rig)
{
    Progress progress;
    rig.edit([&](Ground& ground) { ground.heights = must(generateHeights({Landform::Mountains}, ground, progress)); });
}

/// In the units of samples.
std::vector<Triangle> drawnTriangles(const Scenery& scenery, const Camera& camera)
{
    Frame frame(camera, {1000, 1000});
    scenery.draw(frame);
    std::vector<Triangle> triangles;
    for (const Frame::Draw& draw : frame.draws()) {
        const auto corner = [&](size_t i) { return draw.mesh->vertices[draw.mesh->indices[i]].position; };
        for (size_t i = 0; i < draw.mesh->indices.size(); i += 3)
            triangles.push_back({corner(i), corner(i + 1), corner(i + 2)});
    }
    return triangles;
}

/// A sea with its shore at x = 0, which falls away toward +X, and a player who faces it.
TestProject seaside(const QString& others)
{
    TestProject project = terrainProject(
        smallField, "start: {position: [-10, 0, 0], rotation: [0, -90, 0], player_start: {}}\n" + others);
    TerrainRig rig(project);
    rig.edit([](Ground& ground) {
        Dab{{}, 1000}.apply(ground, &Ground::heights, [&](uint16_t& height, glm::ivec2 sample, float) {
            height = ground.scale.heightOf(std::min(0.0F, static_cast<float>(62 - sample.x) / 4));
        });
    });
    must(rig.document().save());
    return project;
}

void walkForward(World& world, const std::function<bool()>& isDone)
{
    TickInput input;
    input.actions.move = {0, 127};
    for (int tick = 0; tick < 2400 && !isDone(); ++tick)
        world.tick(input);
}

} // namespace

class TerrainGroundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void levelsOfDetailLeaveNoCracks()
    {
        const TestProject project = terrainProject("samples: [700, 411], size: [700, 410], height: 60, plants: []",
                                                   "area: {navigation: {size: [8, 8]}}");
        TerrainRig rig(project);
        raiseMountains(rig);
        // A plain beside the mountains puts very different levels next to each other.
        rig.edit([](Ground& ground) { flattenGround(ground, {{-250, 0, 0}, 330, 0.01F}, 0); });
        const auto triangles = drawnTriangles(*rig.scenery(), {{100, 200, 0}, 0, -pi / 2, glm::radians(150.0F)});
        QVERIFY(triangles.size() < 699 * 410 * 2 / 3);

        std::map<std::array<float, 6>, int> edges;
        double area = 0;
        for (const Triangle& triangle : triangles) {
            area += glm::cross(flattened(triangle[1] - triangle[0]), flattened(triangle[2] - triangle[0])).y / 2;
            for (int i = 0; i < 3; ++i) {
                const auto [a, b] = std::pair(triangle[i], triangle[(i + 1) % 3]);
                ++edges[{a.x, a.y, a.z, b.x, b.y, b.z}];
            }
        }
        QCOMPARE(area, 699 * 410);
        for (const auto& [edge, count] : edges) {
            const auto [ax, ay, az, bx, by, bz] = edge;
            const bool isOnRim = (ax == bx && (ax == 0 || ax == 699)) || (az == bz && (az == 0 || az == 410));
            QVERIFY(count == 1 && (isOnRim || edges.contains({bx, by, bz, ax, ay, az})));
        }
    }

    static void drawingCollisionAndNavmeshAgree()
    {
        const TestProject project = terrainProject(QString(smallField) + ", height: 9, plants: []");
        TerrainRig rig(project);
        drawnTriangles(*rig.scenery(), {{0, 5, 0}, 0, -pi / 2});
        raiseMountains(rig);
        rig.edit([](Ground& ground) { setHoles(ground, {{20, 0, 20}, 4}, true); });
        rig.waitUntilPrepared();
        const CollisionWorld collision(rig.bench().stage().solids());
        const PathFinder paths(rig.bench().navMesh(), 100);

        Random random(1);
        for (int i = 0; i <= 30; ++i) {
            const bool isHole = i == 30;
            const glm::vec3 place = isHole ? glm::vec3(20.3F, 0, 20.1F) : random.inDisc(40) - glm::vec3(18, 0, 18);
            const glm::vec3 eye = rig.scenery()->ground().under(place) + up * 2.0F;
            auto triangles = drawnTriangles(*rig.scenery(), {eye, 0, -pi / 2});
            transformTriangles(triangles, rig.scenery()->ground().scale.matrix());
            std::optional<float> drawn;
            for (const Triangle& triangle : triangles)
                drawn = drawn ? drawn : intersect({eye, -up}, triangle);
            const auto felt = collision.raycast({eye, -up}, 10);
            const auto walked = paths.nearestPoint(eye - up * 2.0F, {0.5F, 1, 0.5F});
            QCOMPARE(!drawn, isHole);
            QCOMPARE(!felt, isHole);
            QCOMPARE(!walked || glm::length(flattened(*walked - eye)) > 0.5F, isHole);
            if (isHole)
                break;
            SKERRY_COMPARE_NEAR(*drawn, 2, 0.03F);
            SKERRY_COMPARE_NEAR(*felt, 2, 0.001F);
            SKERRY_COMPARE_NEAR(walked->y, eye.y - 2, 0.5F);
        }
    }

    static void aStrokeTouchesOnlyItsOwnTiles()
    {
        const TestProject project = terrainProject(QString(smallField) + ", plants: [{automatic: true, trunk: 0.4}]");
        TerrainRig rig(project);
        const auto files = project.files();
        int baked = -1;
        connect(&rig.bench(), &Workbench::navMeshBaked, [&](const NavBake& bake) { baked = bake.tilesBaked; });
        rig.edit([](Ground& ground) { raiseGround(ground, {{24, 0, 24}, 2}, 20); });
        rig.waitUntilPrepared();
        QCOMPARE(baked, 1);
        Progress progress;
        const NavPlan plan =
            navPlanOf(rig.document().level(),
                      Stage(rig.document().level(), testRegistry().runtime.scenery, *rig.bench().assets()));
        QCOMPARE(toBytes(must(bakeNavMesh(plan, {}, progress)).navMesh->tiles()),
                 toBytes(rig.bench().navMesh()->tiles()));

        must(rig.document().save());
        auto added = project.files();
        added.removeIf([&](decltype(added)::iterator file) { return files.value(file.key()) == *file; });
        QCOMPARE(added.size(), 1);
        QVERIFY(added.firstKey().endsWith("main.tiles/land/height_1_1.tile") && added.first().size() < 200);

        const Bounds everywhere = rig.scenery()->bounds();
        const Hash revision = rig.scenery()->revision(everywhere);
        rig.edit([](Ground& ground) { paintGround(ground, {{}, 30}, 2); });
        QCOMPARE(rig.scenery()->revision(everywhere), revision);
        rig.edit([](Ground& ground) { clearPlants(ground, {{}, 30}, 0); });
        QVERIFY(rig.scenery()->revision(everywhere) != revision);
    }

    static void plantsKeepToTheirRulesAndSolidOnesBlock()
    {
        const TestProject project =
            terrainProject(QString(smallField) + ", plants: [{automatic: true, density: 3, trunk: 0.5, slope: [0, 20], "
                                                 "heights: [-1, 8], scale: [1, 2], turn: [10, 20]}]");
        TerrainRig rig(project);
        SKERRY_COMPARE_NEAR(static_cast<int>(rig.plants().size()), 128 * 128 * 3 / 100, 25);
        const CollisionWorld collision(rig.bench().stage().solids());
        const PathFinder paths(rig.bench().navMesh(), 100);
        for (const Plant& plant : rig.plants()) {
            QVERIFY(plant.scale >= 1 && plant.scale <= 2);
            SKERRY_COMPARE_NEAR(glm::degrees(yawOf(-plant.transform()[2])), 15, 5.01F);
            QVERIFY(!collision.isClearBetween(plant.position + up, plant.position + glm::vec3(1.1F, 1, 0)));
            const auto walkable = paths.nearestPoint(plant.position, {3, 1, 3});
            QVERIFY(!walkable || glm::distance(*walkable, plant.position) > 0.5F);
        }

        raiseMountains(rig);
        QVERIFY(rig.plants().size() > 10);
        const Ground ground = rig.scenery()->ground();
        for (const Plant& plant : rig.plants()) {
            QVERIFY(plant.position.y > -1.6F && plant.position.y < 8.6F);
            QVERIFY(ground.normalAt(ground.scale.sampleAt(plant.position)).y > 0.93F);
        }
    }

    static void deepWaterDrownsAndPathsKeepOutOfIt()
    {
        const TestProject project = seaside("sea: {position: [0, -0.5, 0], water: {}}");
        World world(project.playable(), testRegistry().runtime, 1);
        const Path path = world.paths().findPath({-10, 0, 0}, {3, -1, 0});
        QVERIFY(!path.points.empty() && path.points.back().x < 0.5F);
        walkForward(world, [&] { return world.outcome() != Outcome::Playing; });
        QCOMPARE(world.outcome(), Outcome::Died);
        SKERRY_COMPARE_NEAR(world.player()->position().y, -0.5F - 1.3F, 0.1F);
    }

    static void theEdgeOfTheWorldKills()
    {
        World world(seaside({}).playable(), testRegistry().runtime, 1);
        walkForward(world, [&] { return world.outcome() != Outcome::Playing; });
        QCOMPARE(world.outcome(), Outcome::Died);
        QVERIFY(world.player()->position().x > 64);
    }

    static void theRulesCanBringThePlayerBack()
    {
        for (const QString sea : {"\nsea: {position: [0, -0.5, 0], water: {}}", ""}) {
            const PlayableLevel level =
                seaside("goal: {rules: {keys: 1, win: keys, out_of_bounds: respawn}}" + sea).playable();
            World world(level, testRegistry().runtime, 1);
            const auto isBack = [](const World& run) {
                return std::ranges::count(run.events(), events::appeared, &Event::name) > 0;
            };
            walkForward(world, [&] { return world.player()->position().y < -1; });
            World restored(level, testRegistry().runtime, 2);
            restored.restore(world.snapshot());
            for (World* run : {&world, &restored})
                walkForward(*run, [&] { return isBack(*run); });
            QVERIFY(isBack(world) && world.player()->isAlive());
            SKERRY_COMPARE_NEAR(world.player()->position().x, sea.isEmpty() ? 62.0F : -2.0F, 2.5F);
            QCOMPARE(restored.hash(), world.hash());
        }
    }

    /// These bytes are those of the first release. They must open for ever.
    static void readsTilesOfVersionOne()
    {
        const TestProject project = terrainProject(smallField);
        project.write("levels/main.tiles/land/height_1_0.tile",
                      QByteArray::fromHex(
                          "534b5454010128b52ffd64001fbd00003020014e00010004001d1e583ed8030a6f0185f7ef032c3b28429d"));
        project.write("levels/main.tiles/land/holes_0_0.tile", QByteArray("SKTT\1\0\0\1", 8) + QByteArray(4094, 0));
        project.write("levels/main.tiles/land/wetness_0_0.tile", "of a later version");
        const TerrainRig rig(project);
        const Ground ground = rig.scenery()->ground();
        QCOMPARE(ground.heights.at({64, 0}), 20000);
        QCOMPARE(ground.heights.at({127, 2}), 20191);
        QCOMPARE(ground.holes.read({{0, 0}, {2, 0}}).values, (std::vector<uint8_t>{0, 1, 0}));
        QVERIFY(rig.scenery()->damage().isEmpty());
    }

    static void aDamagedTileIsReportedAndKept()
    {
        const TestProject project = seaside({});
        const QString tile = "levels/main.tiles/land/height_1_1.tile";
        const QByteArray whole = project.read(tile);
        QByteArray flipped = whole;
        flipped[flipped.size() / 2] = static_cast<char>(~flipped[flipped.size() / 2]);
        for (const QByteArray& bytes : {whole.chopped(3), flipped, QByteArray("SK"), QByteArray()})
            SKERRY_VERIFY_CONTAINS(failureOf(checkTile("height_1_1", bytes)), "'height_1_1.tile' is damaged");
        SKERRY_VERIFY_CONTAINS(failureOf(checkTile("height_1_1", QByteArray(whole).replace(4, 1, "\2"))), "newer");

        project.write(tile, flipped);
        const ProgramRun bake = runProgram("skerry", {"bake", project.folder()});
        QCOMPARE(bake.status, 1);
        SKERRY_VERIFY_CONTAINS(bake.errors, "height_1_1.tile");

        TerrainRig rig(project);
        SculptTool tool(rig.bench());
        TerrainRig::stroke(tool, {20, 20}, {20, 20}, 1);
        SKERRY_VERIFY_CONTAINS(tool.hint(), "damaged");
        must(rig.document().save());
        QCOMPARE(project.read(tile), flipped);

        const Problem problem = rig.bench().problems().at(0);
        testRegistry().fixes[problem.code].run(problem, rig.bench(), nullptr);
        rig.waitUntilPrepared();
        QVERIFY(rig.bench().playable() && rig.scenery()->damage().isEmpty());
    }
};

SKERRY_TEST_MAIN(TerrainGroundTest)
#include "TerrainGroundTest.moc"
