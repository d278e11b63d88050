#include "editor/document/JobQueue.h"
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

Path pathIn(const QString& entities, glm::vec3 from, glm::vec3 to)
{
    return PathFinder(TestProject(entities).playable().navMesh, PathFinder::mostNodes).findPath(from, to);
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
        const TestProject project(box("tower", {}, {2, 2000, 2}));
        Progress progress;
        SKERRY_VERIFY_CONTAINS(
            failureOf(prepareLevel(must(Project::open(project.folder())), {}, testRegistry(), progress)),
            "spans more than 819 m");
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
