#include "editor/document/JobQueue.h"
#include "runtime/core/Random.h"
#include "runtime/navigation/NavTileBuilder.h"
#include "runtime/navigation/PathFinder.h"
#include "tests/support/Testing.h"

#include <tbb/global_control.h>

using namespace skerry;

namespace {

NavPlan planOf(const QString& entities)
{
    const PlayableLevel level = TestProject(entities).playable();
    return navPlanOf(level.level, level.stage);
}

NavBake bake(const NavPlan& plan, const NavTiles& earlier = {})
{
    Progress progress;
    return must(bakeNavMesh(plan, earlier, progress));
}

constexpr Agility athlete{true, 1.2F, 5.5F};

Path pathIn(const QString& entities, glm::vec3 from, glm::vec3 to, const Agility& agility = {}, SizeClass size = {})
{
    return PathFinder(TestProject(entities).playable().navMesh, PathFinder::mostNodes, size)
        .findPath(from, to, agility);
}

QString bakeFailure(const QString& entities)
{
    const TestProject project(entities);
    Progress progress;
    return failureOf(prepareLevel(must(Project::open(project.folder())), {}, testRegistry(), progress));
}

/// Two decks, too high to drop from, with a gap between them along X.
QString decks(float gap)
{
    return box("west", {-3 - gap / 2, 0, 0}, {6, 6, 6}) + box("east", {3 + gap / 2, 0, 0}, {6, 6, 6});
}

} // namespace

class NavBakingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void pathsCrossTilesAndGoRoundWalls()
    {
        SKERRY_COMPARE_NEAR(pathIn({}, {-30, 0, 1}, {30, 0, 1}).length(), 60, 0.1);
        const Path round = pathIn(box("wall", {}, {1, 6, 40}), {-10, 0, 0}, {10, 0, 0});
        QVERIFY(round.isComplete);
        SKERRY_COMPARE_NEAR(round.length(), 2 * std::hypot(9, 20.5) + 2, 1);
        const Path blocked = pathIn(box("wall", {}, {1, 6, 90}), {-10, 0, 0}, {10, 0, 0});
        QVERIFY(!blocked.isComplete && blocked.points.back().x < 0);
    }

    static void pathsKeepBackFromLedges()
    {
        const PathFinder finder(TestProject(box("deck", {}, {10.1F, 3, 10.1F})).playable().navMesh, 64);
        const glm::vec3 nearest = finder.nearestPoint({5.5F, 3, 0}, {2, 1, 2}).value();
        QVERIFY(nearest.x < 4.85F && nearest.x > 4.3F);
        QVERIFY(!finder.findPath({0, 3, 0}, {8, 0, 0}).isComplete);
    }

    static void pathsClimbWhatCharactersCan()
    {
        const auto climbs = [](float degrees) {
            const glm::vec3 top = forwardOf(0, glm::radians(degrees)) * 12.0F;
            return pathIn(box("ramp", {}, {6, 0.1F, 30}, {degrees, 0, 0}), {8, 0, 8}, top).isComplete;
        };
        QVERIFY(climbs(42));
        QVERIFY(!climbs(55));
    }

    static void anIncrementalBakeEqualsAFullOneOnAnyThreads()
    {
        const NavBake before = bake(planOf(box("a", {5, 0, 5}, {2, 2, 2}) + box("b", {-20, 0, 9}, {3, 1, 9})));
        const NavPlan moved = planOf(box("a", {8, 0, 6}, {2, 2, 2}) + box("b", {-20, 0, 9}, {3, 1, 9}));
        const NavBake incremental = bake(moved, before.navMesh->tiles());
        QCOMPARE(incremental.tilesBaked, 1);

        const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
        const NavBake full = bake(moved);
        QCOMPARE(full.tilesBaked, 36);
        QCOMPARE(toBytes(incremental.navMesh->tiles()), toBytes(full.navMesh->tiles()));
        QVERIFY(toBytes(before.navMesh->tiles()) != toBytes(full.navMesh->tiles()));
    }

    static void aLimitIsAnErrorAndNotAHole()
    {
        SKERRY_VERIFY_CONTAINS(bakeFailure(box("tower", {}, {2, 2000, 2})), "spans more than 819 m");
        QString storeys;
        for (int i = 1; i < 70; ++i)
            storeys += box(QString("s%1").arg(i), {8, 2.5F * static_cast<float>(i), 8}, {4, 0.2F, 4});
        SKERRY_VERIFY_CONTAINS(bakeFailure(storeys), "more than 63 floors");

        const PlayableLevel level = TestProject(box("wall", {}, {1, 6, 60})).playable();
        const PathFinder starved(level.navMesh, 4);
        const Path path = starved.findPath({-10, 0, 0}, {10, 0, 0});
        QVERIFY(!path.isComplete && path.ranOutOfNodes);
        SKERRY_VERIFY_CONTAINS(starved.describe(path, {10, 0, 0}), "reached its limit");
    }

    static void aTileWithTooManyPolygonsForSoManyTilesIsAnError()
    {
        QString pillars = "area: {navigation: {cell_size: 0.125, agent_radius: 0, other_sizes: []}}\n";
        for (int i = 0; i < 196; ++i)
            pillars += box(QString("p%1").arg(i), {1 + i % 14, 0, 1 + i / 14}, {0.4F, 3, 0.4F}, {0, 20, 0});
        const NavTiles baked = TestProject(pillars).playable().navMesh->tiles();
        const auto linkWithPlainTiles = [&](int count) {
            std::vector<QByteArray> tiles{baked.find({0, 0})->data.front()};
            for (int column = 2; column < 2 + count; ++column) {
                constexpr int placeOfColumn = 8;
                QByteArray& tile = tiles.emplace_back(baked.find({-2, -2})->data.front());
                std::memcpy(tile.data() + placeOfColumn, &column, sizeof column);
            }
            return NavLayer::link(tiles, 16);
        };
        // As many as 1,400 m square has.
        const auto largest = must(linkWithPlainTiles(7921));
        QVERIFY(largest->polygonsAt({0, 0}).size() > 512);
        const NavLayer::Replacement again{{0, 0}, baked.find({0, 0})->data.front()};
        QCOMPARE(must(largest->with({&again, 1}))->islands().count(), largest->islands().count());
        SKERRY_VERIFY_CONTAINS(failureOf(linkWithPlainTiles(17000)), "a level this large can hold 512");
    }

    static void aLargeAgentNeedsALargeDoor()
    {
        const auto wallWithDoor = [](float height) {
            return box("north", {0, 0, -21.5F}, {1, 6, 40}) + box("south", {0, 0, 21.5F}, {1, 6, 40}) +
                   box("lintel", {0, height, 0}, {1, 2, 3});
        };
        const auto large = static_cast<SizeClass>(1);
        QVERIFY(pathIn(wallWithDoor(2.2F), {-5, 0, 0}, {5, 0, 0}).isComplete);
        QVERIFY(!pathIn(wallWithDoor(2.2F), {-5, 0, 0}, {5, 0, 0}, {}, large).isComplete);
        QVERIFY(pathIn(wallWithDoor(3.5F), {-5, 0, 0}, {5, 0, 0}, {}, large).isComplete);
        QCOMPARE(TestProject().playable().navMesh->sizeFor(3.2F), large);
    }

    static void volumesBlockOrCostMore()
    {
        const auto lengthPast = [](const QString& volume) {
            const Path path =
                pathIn("v: {rotation: [0, 90, 0], nav_volume: {" + volume + "}}", {-10, 0, 0}, {10, 0, 0});
            return path.isComplete ? path.length() : -1;
        };
        QCOMPARE(lengthPast("size: [200, 2, 4]"), -1);
        SKERRY_COMPARE_NEAR(lengthPast("size: [200, 2, 4], effect: cost"), 20, 1.5);
        SKERRY_COMPARE_NEAR(lengthPast("size: [16, 2, 4], effect: cost, cost: 10"), 2 * std::hypot(8, 8) + 4, 1);
    }

    static void jumpsAreFoundAsFarAsThePlayerReallyJumps()
    {
        const auto crosses = [](float gap, const QString& player, const Agility& agility) {
            return pathIn(decks(gap) + "start: {player_start: {" + player + "}}", {-3 - gap / 2, 6, 0},
                          {3 + gap / 2, 6, 0}, agility)
                .isComplete;
        };
        // At 5.5 m/s a jump of 1.2 m stays up for 5.44 m.
        QVERIFY(crosses(5, {}, athlete));
        QVERIFY(!crosses(6, {}, athlete));
        QVERIFY(crosses(9, "speed: 8, jump_height: 2", {true, 2, 8}));
        QVERIFY(!crosses(5, {}, {true, 1.2F, 3.6F}));
        QVERIFY(crosses(2.5F, {}, {true, 1.2F, 3.6F}));
        QVERIFY(!crosses(2.5F, {}, {}));
    }

    static void dropsGoOneWayAndLowLedgesBoth()
    {
        const auto between = [](float height) {
            const PathFinder finder(TestProject(box("deck", {16, 0, 0}, {8, height, 8})).playable().navMesh, 2048);
            const glm::vec3 top(16, height, 0);
            return std::pair(finder.findPath(top, {}, athlete).leaps.size(), finder.connects({}, top, athlete));
        };
        QCOMPARE(between(1), std::pair(size_t{1}, true));
        QCOMPARE(between(3), std::pair(size_t{1}, false));
        QCOMPARE(between(5), std::pair(size_t{0}, false));
    }

    static void aPlacedLinkIsTakenAndALooseOneIsAProblem()
    {
        const QString link = decks(9) + "link: {position: [-5.5, 6, 0], nav_link: {to: [11, 0, 0]%1}}";
        const Agility plodder{true, 0, 1};
        QCOMPARE(pathIn(link.arg(""), {7, 6, 0}, {-7, 6, 0}, plodder).leaps.size(), 1);
        QVERIFY(!pathIn(link.arg(", two_way: false"), {7, 6, 0}, {-7, 6, 0}, plodder).isComplete);
        QVERIFY(bake(planOf(link.arg(""))).problems.empty());

        const Problems problems =
            bake(planOf("a: {nav_link: {to: [0, 9, -4]}}\nb: {nav_link: {to: [0, 0, -30]}}")).problems;
        QCOMPARE(problems.size(), 2);
        SKERRY_VERIFY_CONTAINS(problems[0].error.message, "not on the navmesh");
        SKERRY_VERIFY_CONTAINS(problems[1].error.message, "longer than 16 m");
    }

    static void theVolumeBoundsWhatIsBaked()
    {
        const PathFinder finder(TestProject(box("deck", {8, 0, 8}, {6, 9, 6}) +
                                            "area: {position: [8, 0, 8], navigation: {size: [8, 8], height: 6}}")
                                    .playable()
                                    .navMesh,
                                64);
        QVERIFY(finder.nearestPoint({2, 0, 2}));
        QVERIFY(!finder.nearestPoint({-9, 0, 2}));
        QVERIFY(!finder.nearestPoint({8, 9, 8}));
    }

    static void editsAndChangesInPlayGiveTheTilesOfAFullBake()
    {
        // Near tile borders, where jumps land in the next tile.
        Random random(5);
        const auto someBox = [&](int i) {
            return box(QString("b%1").arg(i), random.inDisc(9),
                       {random.between(1, 6), random.between(0.5F, 3), random.between(1, 6)},
                       {0, random.between(0, 90), 0});
        };
        QStringList boxes;
        for (int i = 0; i < 8; ++i)
            boxes.append(someBox(i));
        PlayableLevel before = TestProject(boxes.join("")).playable();
        std::shared_ptr<const NavMesh> live = before.navMesh;
        for (int i = 0; i < 8; ++i) {
            boxes[i] = someBox(i);
            const PlayableLevel after = TestProject(boxes.join("")).playable();
            const NavTiles& full = after.navMesh->tiles();
            QCOMPARE(toBytes(bake(navPlanOf(after.level, after.stage), before.navMesh->tiles()).navMesh->tiles()),
                     toBytes(full));

            const EntityId moved(QString("b%1").arg(i));
            live = must(rebuildNavMesh(*live, {after.stage.solids(), {}, full.area, full.jumper},
                                       std::array{before.stage.boundsOf(moved), after.stage.boundsOf(moved)}));
            for (const NavTile& tile : full.tiles)
                QCOMPARE(toBytes(*live->tiles().find(tile.position)), toBytes(tile));
            QCOMPARE(live->layer().islands().count(), after.navMesh->layer().islands().count());
            QCOMPARE(live->layer().islands().links().size(), after.navMesh->layer().islands().links().size());
            before = after;
        }
    }

    static void jobsRunInOrderInTheBackgroundAndCanBeCancelled()
    {
        const NavPlan plan = planOf({});
        JobQueue jobs;
        std::atomic<bool> mayGoOn = false;
        QStringList results;
        const auto work = [&](Progress& progress) {
            mayGoOn.wait(false);
            return bakeNavMesh(plan, {}, progress);
        };
        const auto note = [&](const Result<NavBake>& baked) { results.append(failureOf(baked)); };
        jobs.submit(work, note)->cancel();
        const auto second = jobs.submit(work, note);
        QVERIFY(jobs.isBusy());
        mayGoOn = true;
        mayGoOn.notify_all();
        QTRY_COMPARE(results, QStringList({"Cancelled.", ""}));
        QCOMPARE(second->state().done, 36);
        QVERIFY(!jobs.isBusy());
    }
};

SKERRY_TEST_MAIN(NavBakingTest)

#include "NavBakingTest.moc"
