#include "plugins/city/runtime/DebrisPresenter.h"
#include "plugins/city/runtime/SurfaceDrawing.h"
#include "runtime/simulation/WorldCommands.h"
#include "tests/support/CityRig.h"

#include <set>

using namespace skerry;
using namespace skerry::city;

namespace {

/// One bare building of two floors.
constexpr auto oneBlock = "size: [36, 36], lot_area: [320, 900], plazas: 0, floors: [2, 2], windows: 0, clutter: 0";
constexpr auto onTheRoad = "start: {position: [16.5, 0, 16.5], player_start: {}}";

const PlayableLevel& blockLevel()
{
    static const TestProject project = cityProject(oneBlock, onTheRoad);
    static const PlayableLevel level = project.playable();
    return level;
}

VoxelScenery::Handle townOf(const World& world)
{
    return townOn(world.playable().stage);
}

const Lot& firstLot(const VoxelScenery& town)
{
    return town.origin().generated->plan().lots[0];
}

glm::vec3 pointAt(const Edge& edge, glm::ivec3 local)
{
    return boundsOf(edge.place(Box::of(local))).center() / cellsPerMetre;
}

/// From the pavement, at chest height, straight at the outer wall beside the stair landing.
Ray rayAtWall(const World& world)
{
    const Edge stairs = firstLot(*townOf(world)).stairs;
    return {pointAt(stairs, {-5, 5, 3}), {stairs.along().x, 0, stairs.along().y}};
}

Blow shotAlong(const World& world, const Ray& ray, float damage)
{
    return {ray.at(world.collision().raycast(ray, 100, Block::Shots).value()), ray.direction, damage};
}

/// Says whether it got there.
bool walkTo(const World& world, CharacterBody& body, glm::vec3 goal)
{
    for (int tick = 0; tick < 240 && glm::length(flattened(goal - body.position)) > 0.1F; ++tick) {
        body.velocity = directionOf(flattened(goal - body.position)) * 4.0F + up * body.velocity.y;
        body.move(world.collision(), tickSeconds);
    }
    return glm::length(flattened(goal - body.position)) <= 0.1F;
}

Frame frameOf(const Stage& stage, glm::vec3 from, glm::vec3 at)
{
    Frame frame(Camera::lookingAt(from, at), {1280, 720});
    stage.draw(frame);
    return frame;
}

size_t trianglesIn(const Frame& frame, const MaterialHandle& material)
{
    size_t count = 0;
    for (const Frame::Draw& draw : frame.draws())
        count += draw.material == material ? draw.mesh->indices.size() / 3 : 0;
    return count;
}

void bombard(World& world, uint64_t seed, int ticks)
{
    Random random(seed);
    for (int tick = 0; tick < ticks; ++tick) {
        const glm::vec3 point = random.inDisc(14) + up * random.between(0, 8);
        world.strike({point, {}, 150, random.between(0.5F, 2.5F)});
        world.tick({});
    }
}

} // namespace

class CityPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theRealCharacterClimbsTheStairsToTheRoof_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::newRow("default") << "";
        QTest::newRow("low") << ", floor_height: 3";
        QTest::newRow("odd and fine") << ", floor_height: 4.25, voxel_size: 0.125";
    }

    static void theRealCharacterClimbsTheStairsToTheRoof()
    {
        QFETCH(QString, settings);
        const World world(cityProject(oneBlock + settings, onTheRoad).playable(), testRegistry().runtime, 1);
        const Lot lot = firstLot(*townOf(world));
        const int far = lot.stairBays() * bayPitch - 5;
        CharacterBody body{{}, pointAt(lot.stairs, {3, 1, 3})};
        for (int floor = 0; floor < lot.floors(); ++floor) {
            for (const glm::ivec3 corner : {glm::ivec3(3, 0, 3), {3, 0, far}, {11, 0, far}, {11, 0, 3}})
                QVERIFY(walkTo(world, body, pointAt(lot.stairs, corner)));
        }
        QVERIFY(walkTo(world, body, pointAt(lot.stairs, {19, 0, 3})));
        SKERRY_COMPARE_NEAR(body.position.y, static_cast<float>(lot.levelOf(lot.floors())) / cellsPerMetre, 0.02F);
    }

    static void bulletsSightAndWalkingUseTheNewShapeAtOnce()
    {
        World world(blockLevel(), testRegistry().runtime, 1);
        world.tick({});
        const Ray ray = rayAtWall(world);
        const Hash revision = townOf(world)->revision(townOf(world)->bounds());
        world.strike(shotAlong(world, ray, 5));
        QVERIFY(!world.collision().isClearBetween(ray.origin, ray.at(2), Block::Sight));
        QCOMPARE(townOf(world)->revision(townOf(world)->bounds()), revision);

        const Blow shot = shotAlong(world, ray, 40);
        world.strike(shot);
        QVERIFY(world.collision().isClearBetween(ray.origin, ray.at(2), Block::Sight));
        QVERIFY(townOf(world)->revision(townOf(world)->bounds()) != revision);
        QCOMPARE(world.changedRegions().back().distanceTo(shot.point + ray.direction * 0.1F), 0);
        QCOMPARE(world.events().back().name, crumbled);
        QVERIFY(world.assets().find({"sound", world.events().back().sound}));

        CharacterBody body{{}, ray.origin - up};
        QVERIFY(!walkTo(world, body, ray.at(2)));
        world.strike({shot.point, {}, 100, 1.6F});
        QVERIFY(walkTo(world, body, ray.at(2)));
        QVERIFY(townOn(blockLevel().stage)->raycast(ray, 2));
    }

    static void aVolumeOrAWholeCityCanBeIndestructible()
    {
        for (const TestProject& project : {cityProject(oneBlock + QString(", indestructible: true")),
                                           cityProject(oneBlock, "safe: {indestructible: {size: [40, 40, 40]}}")}) {
            World world(project.playable(), testRegistry().runtime, 1);
            const Hash whole = townOf(world)->grid().hash();
            bombard(world, 1, 10);
            QCOMPARE(townOf(world)->grid().hash(), whole);
        }
    }

    static void aSnapshotRestoresTheDamageIntoAFreshWorld()
    {
        World world(blockLevel(), testRegistry().runtime, 1);
        bombard(world, 1, 20);
        const Snapshot snapshot = world.snapshot();
        const Hash damaged = townOf(world)->grid().hash();
        bombard(world, 2, 20);

        World fresh(blockLevel(), testRegistry().runtime, 1);
        fresh.restore(snapshot);
        QCOMPARE(townOf(fresh)->grid().hash(), damaged);
        bombard(fresh, 2, 20);
        QCOMPARE(fresh.hash(), world.hash());
        QCOMPARE(townOf(fresh)->grid().hash(), townOf(world)->grid().hash());

        fresh.strike(shotAlong(fresh, {{16, 1, 0}, -up}, 1));
        QVERIFY(fresh.hash() != world.hash());
        fresh.restart();
        QCOMPARE(townOf(fresh)->grid().hash(), townOn(blockLevel().stage)->grid().hash());
    }

    static void tuningTheCityKeepsItsDamageUnlessItsVoxelsChange()
    {
        World world(blockLevel(), testRegistry().runtime, 1);
        bombard(world, 1, 10);
        const Hash damaged = townOf(world)->grid().hash();
        const Snapshot snapshot = world.snapshot();
        world.tick({{}, {tuneCommand(EntityId("town"), typeOf<Placement>(), {{"position", glm::vec3(1, 0, 0)}})}});
        QCOMPARE(townOf(world)->grid().hash(), damaged);
        world.tick({{}, {tuneCommand(EntityId("town"), typeOf<City>(), {{"size", glm::vec2(48, 48)}})}});
        QCOMPARE(townOf(world)->grid().hash(), townOf(world)->origin().edited->grid().hash());
        world.restore(snapshot);
        QCOMPARE(townOf(world)->grid().hash(), damaged);
    }

    static void aNewSeedInEachGameIsKeptBySnapshotsAndSavedGames()
    {
        const PlayableLevel level =
            cityProject("size: [64, 64], floors: [1, 3], new_seed_each_game: true", onTheRoad).playable();
        World first(level, testRegistry().runtime, 1);
        World second(level, testRegistry().runtime, 2);
        QVERIFY(townOf(first)->grid().hash() != townOf(second)->grid().hash());
        QCOMPARE(townOf(World(level, testRegistry().runtime, 1))->grid().hash(), townOf(first)->grid().hash());
        bombard(first, 1, 20);
        second.restore(first.snapshot());
        QCOMPARE(townOf(second)->grid().hash(), townOf(first)->grid().hash());

        World resumed(level, testRegistry().runtime, 3);
        QJsonObject saved = first.system<Destruction>().progress(first);
        QVERIFY(resumed.system<Destruction>().resume(resumed, saved));
        Box{{-70, -4, -70}, {70, 60, 70}}.forEach([was = townOf(first), now = townOf(resumed)](glm::ivec3 cell) {
            const std::pair voxels(was->grid().at(cell), now->grid().at(cell));
            QVERIFY(voxels.first == voxels.second || !(isSolid(voxels.first) || isSolid(voxels.second)));
        });
        saved["town/city"] = QJsonObject{{"scars", "AAAAIG5vbnNlbnNl"}};
        QVERIFY(!resumed.system<Destruction>().resume(resumed, saved));
    }

    static void roomsAreStockedByKind()
    {
        const TestProject project =
            cityProject(oneBlock + QString(", rooms: [{kind: shop, loot: assets/keys.loot.yaml, loot_chance: 1}, "
                                           "{kind: stairs, spawns: kit/ghouls.spawns.yaml, spawn_chance: 1}]"),
                        onTheRoad);
        project.write("assets/keys.loot.yaml", "format: 1\nentries: [{item: kit/key.item.yaml}]\n");
        World world(project.playable(), testRegistry().runtime, 1);
        world.tick({});
        world.tick({});
        const auto shops =
            std::ranges::count(townOf(world)->origin().generated->roomsOf(0), RoomKind::Shop, &Room::kind);
        QVERIFY(shops > 0);
        QCOMPARE(std::ssize(world.looseItems()), shops);
        QCOMPARE(std::ranges::count(world.actors(), Role::Enemy, &Actor::role), 3);
        QVERIFY(world.actors().back().position().y > 7);
    }

    static void whatLosesItsSupportFallsLandsAndCrumbles()
    {
        World world(
            cityProject("size: [36, 36], lot_area: [320, 900], plazas: 0, floors: [1, 1], clutter: 1", onTheRoad)
                .playable(),
            testRegistry().runtime, 1);
        std::optional<glm::vec3> post;
        Rect::of({0, 0}).grown(56).forEach([&, town = townOf(world)](glm::ivec2 at) {
            if (std::max(std::abs(at.x), std::abs(at.y)) >= 55 &&
                town->grid().at({at.x, 9, at.y}) == solidOf(Stuff::DarkMetal))
                post = (glm::vec3(at.x, 9, at.y) + 0.5F) / cellsPerMetre;
        });
        world.strike({post.value(), {}, 40, 0.2F});
        QCOMPARE(world.system<Destruction>().collapses().at(0).fallen.size(), 1);
        QVERIFY(!world.collision().raycast({*post, up}, 10));

        DebrisPresenter debris;
        debris.react(world, world.events().back());
        std::vector<float> heights;
        size_t draws = 0;
        for (int tick = 0; tick < 480; ++tick) {
            world.tick({});
            Frame frame({}, {64, 64});
            debris.draw(world, 1, frame);
            draws = frame.draws().size();
            if (draws > 0 && frame.draws()[0].material == townOf(world)->substances().material())
                heights.push_back(
                    frame.draws()[0].mesh->bounds.transformed(frame.draws()[0].instance.transform).center().y);
        }
        QVERIFY2(heights.size() > 20 && heights.size() < 230, qPrintable(QString::number(heights.size())));
        QVERIFY(heights.back() < heights.front() - 1.5F && heights.back() > 0);
        QCOMPARE(draws, 0);
    }

    static void aBlastIsSeenWithinTwoFrames()
    {
        World world(blockLevel(), testRegistry().runtime, 1);
        const Ray ray = rayAtWall(world);
        const Substances& substances = townOf(world)->substances();
        QCOMPARE(trianglesIn(frameOf(world.playable().stage, ray.origin, ray.at(1)), substances.indoorMaterial()), 0);
        world.strike({ray.at(1), {}, 100, 2});
        frameOf(world.playable().stage, ray.origin, ray.at(1));
        const Frame second = frameOf(world.playable().stage, ray.origin, ray.at(1));
        QVERIFY(trianglesIn(second, substances.indoorMaterial()) > 100);

        // Meshing only what has changed gives what meshing everything gives.
        const GridSurface whole(townOf(world)->sharedGrid(), townOf(world)->origin().style, nullptr);
        const auto drawn = [&](const GridSurface& surface) {
            Frame frame(Camera::lookingAt(ray.at(-20), ray.origin), {640, 360});
            drawSurface(surface, *townOf(world), townOf(world)->toWorld(), frame);
            std::multiset<size_t> sizes;
            for (const Frame::Draw& draw : frame.draws())
                sizes.insert(draw.mesh->indices.size());
            return sizes;
        };
        QVERIFY(drawn(whole).size() > 5 && drawn(whole) == drawn(*townOf(world)->meshed()));
    }

    static void lightCanBeTracedAndLaidOnByZone()
    {
        const World world(blockLevel(), testRegistry().runtime, 1);
        const auto& voxels = dynamic_cast<const VoxelSource&>(*world.playable().stage.solids().at(0));
        const glm::vec3 room = townOf(world)->origin().generated->roomsOf(0).at(1).center + up;
        const VoxelSource::Surface lamp = voxels.trace({room, up}, 9).value();
        QVERIFY(lamp.glow == 1 && lamp.normal == -up && std::abs(lamp.distance - 2) < 0.001F);
        QVERIFY(voxels.zoneAt(room) != Zone::Outdoors && voxels.zoneAt(room + up * 3.5F) != voxels.zoneAt(room));
        QVERIFY(!voxels.zoneAt(room - up * 1.1F) && !voxels.trace({room - up * 1.1F, up}, 9));

        const auto lit = std::make_shared<const Material>();
        Frame frame(Camera::lookingAt(room, room + 1.0F), {640, 360});
        frame.shared<VoxelLighting>().materialFor = [&](const MaterialHandle& plain, const VoxelSource&, Zone zone,
                                                        const Bounds& bounds) {
            return zone == voxels.zoneAt(room) && bounds.distanceTo(room) == 0 ? lit : plain;
        };
        world.playable().stage.draw(frame);
        QCOMPARE(std::ranges::count(frame.draws(), lit, &Frame::Draw::material), 1);
    }

    static void aRazedBuildingLeavesNoRoomsOfAir()
    {
        World world(blockLevel(), testRegistry().runtime, 1);
        Rect::of({0, 0}).grown(7).forEach(
            [&](glm::ivec2 at) { world.strike({{2 * at.x, 1.7F, 2 * at.y}, {}, 100, 2}); });
        QVERIFY(!townOf(world)->grid().hasSolidIn({{-72, 14, -72}, {72, 80, 72}}));
        Box{{-72, 14, -72}, {72, 50, 72}}.forEach(
            [town = townOf(world)](glm::ivec3 cell) { QVERIFY(town->grid().at(cell) == Voxel::Outdoors); });
    }

    static void theDefaultCityKeepsToItsDrawingBudget()
    {
        const PlayableLevel level =
            cityProject({}, "area: {position: [0, 90, 0], navigation: {size: [16, 16]}}").playable();
        const auto town = townOn(level.stage);
        const Substances& substances = town->substances();
        const glm::vec3 street = town->origin().generated->plan().street() + up * 1.7F;
        const glm::vec3 room = town->origin().generated->roomsOf(0).back().center + up * 1.7F;
        const Frame skyline = frameOf(level.stage, {150, 70, 150}, {});
        QCOMPARE(trianglesIn(skyline, substances.indoorMaterial()), 0);
        QVERIFY(trianglesIn(frameOf(level.stage, room, {}), substances.indoorMaterial()) > 0);
        for (const Frame& frame :
             {skyline, frameOf(level.stage, street, street + glm::vec3(0, 0, 1)), frameOf(level.stage, room, {})}) {
            std::set<const Mesh*> meshes;
            for (const Frame::Draw& draw : frame.draws())
                meshes.insert(draw.mesh.get());
            const size_t triangles =
                trianglesIn(frame, substances.material()) + trianglesIn(frame, substances.indoorMaterial());
            QVERIFY2(meshes.size() < 90 && triangles < 45000,
                     qPrintable(QString("%1 draws, %2 triangles").arg(meshes.size()).arg(triangles)));
        }
    }

    static void terrainMeetsTheCityWithoutAGapOrAStep()
    {
        const TestProject project = cityProject(
            "size: [49, 40], floors: [1, 1]", "land: {position: [3.3, -6, 0.4], rotation: [0, 20, 0], terrain: "
                                              "{heightmap: kit/island.png, size: [192, 192], height: 48, plants: []}}");
        const CollisionWorld world(project.playable().stage.solids());
        for (const glm::vec3 edge : {glm::vec3(24.5F, 0, 3), {-24.5F, 0, -11}, {7, 0, 20}, {-24.5F, 0, -20}}) {
            for (int step = -40; step <= 10; ++step) {
                const glm::vec3 point = edge + directionOf(edge) * (static_cast<float>(step) * 0.07F);
                SKERRY_COMPARE_NEAR(world.raycast({point + up * 60.0F, -up}, 100).value_or(0), 60.0F, 0.03F);
            }
        }
        QVERIFY(!world.raycast({{0, -1.1F, 0}, -up}, 100));
    }
};

SKERRY_TEST_MAIN(CityPlayTest)
#include "CityPlayTest.moc"
