#include "plugins/spawning/runtime/Spawning.h"

#include "tests/support/Scenario.h"

using namespace skerry;

class SpawningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aSourceDrawsFromItsTableByWeight()
    {
        Scenario game(
            "nest: {spawn_source: {table: assets/mix.spawns.yaml, health: 5, radius: 25, batch: 400, max_alive: 400}}",
            {{"assets/mix.spawns.yaml",
              "format: 1\nentries:\n  - {archetype: kit/ghoul.archetype.yaml, weight: 3}\n  - {archetype: "
              "kit/imp.archetype.yaml}\n  - {archetype: kit/brute.archetype.yaml, weight: 0}\n"}});
        game.run(0.1F);
        QVERIFY(game.restoresAlike(0.5F));
        QMap<QString, int> counts;
        for (const Actor& actor : game->actors().subspan(1)) {
            ++counts[game->traitsOf(actor).model.text()];
            QCOMPARE(actor.health, 5);
        }
        QCOMPARE(counts.size(), 2);
        QCOMPARE(livingOf(game, "nest"), 400);
        SKERRY_COMPARE_NEAR(counts["kit/imp.glb"], 100, 25);
    }

    static void theIntervalShortensAndTheBatchGrowsOverTime()
    {
        Scenario game(
            "nest: {spawn_source: {interval: 10, interval_factor: 0.5, batch_growth: 2, max_alive: 99, radius: 20}}");
        std::vector<std::pair<int, int>> batches;
        int seen = 0;
        game.runUntil(70, [&] {
            if (const int now = game.heard["appeared"]; now > seen)
                batches.emplace_back(game->ticks(), now - std::exchange(seen, now));
            return false;
        });
        QVERIFY(batches[1] == std::pair(601, 1));
        SKERRY_COMPARE_NEAR(batches.back().first - batches[batches.size() - 2].first, 295, 15);
        QCOMPARE(batches.back().second, 3);
    }

    static void wavesWaitForTheLastAndASaveKeepsTheirPlace()
    {
        Scenario game("nest: {spawn_source: {growth: wave, running: false, batch: 2, batch_growth: 3, interval: 2, "
                      "max_alive: 9, total: 7}}");
        game.run(1);
        QCOMPARE(livingOf(game, "nest"), 0);
        game.send({.name = "start_spawner", .entity = EntityId("nest")});
        game.run(5);
        QCOMPARE(livingOf(game, "nest"), 2);
        killAllOf(game, "nest");
        game.send({.name = "stop_spawner", .entity = EntityId("nest")});
        game.run(4);
        QCOMPARE(livingOf(game, "nest"), 0);
        game.send({.name = "start_spawner", .entity = EntityId("nest")});
        game.run(2.5F);
        QCOMPARE(livingOf(game, "nest"), 5);

        const QJsonObject saved = game->system<Spawning>().progress(*game);
        game.send({"restart"});
        QVERIFY(game->system<Spawning>().resume(*game, saved));
        game.run(0.5F);
        QCOMPARE(livingOf(game, "nest"), 5);
        killAllOf(game, "nest");
        game.run(5);
        QVERIFY(game.heard["wave_started"] == 2 && game.heard["spawner_cleared"] == 1);
    }

    static void spawnsKeepToTheNavMeshAndOutOfThePlayersFace()
    {
        Scenario game("start: {player_start: {}}\n" + box("block", {8, 0, 8}, {8, 3, 8}) +
                      "nest: {spawn_source: {radius: 14, batch: 200, max_alive: 200, speed: 0, notice_radius: 0}}");
        QVERIFY(game.runUntil(2, [&] {
            for (const Event& event : game->events()) {
                const glm::vec3 at = event.position;
                const bool isInBlock = std::abs(at.x - 8) < 4 && std::abs(at.z - 8) < 4;
                const float distance = glm::length(flattened(at));
                game.heard["misplaced"] += event.name == events::appeared &&
                                           (isInBlock || distance < 3 || (distance < 10 && -at.z > 0.51F * distance));
            }
            return livingOf(game, "nest") == 200;
        }));
        QCOMPARE(game.heard["misplaced"], 0);
    }

    static void linksStartAndStopASource()
    {
        Scenario game(
            "nest: {spawn_source: {running: false, interval: 1, max_alive: 99}}\n"
            "clock: {timer: {seconds: 2}, wiring: {links: [{when: timer, action: start_spawner, target: nest}, "
            "{when: timer, action: stop_spawner, target: nest, delay: 2.5}]}}");
        game.run(1.9F);
        QCOMPARE(livingOf(game, "nest"), 0);
        game.run(6);
        QCOMPARE(livingOf(game, "nest"), 3);
    }
};

SKERRY_TEST_MAIN(SpawningTest)

#include "SpawningTest.moc"
