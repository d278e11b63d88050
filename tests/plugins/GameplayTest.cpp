#include "plugins/minds/runtime/Minds.h"
#include "tests/support/Game.h"

using namespace skerry;

namespace {

constexpr Actions forward{{0, Actions::fullMove}};
constexpr Actions striking{.buttons = {Button::Strike}};

} // namespace

class GameplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void anEnemyWandersUntilItNotices()
    {
        Game game("ghoul: {position: [20, 0, 0], character: {}}");
        float farthest = 0;
        for (int second = 0; second < 20; ++second) {
            game.run(1);
            farthest = std::max(farthest, glm::distance(game.actor("ghoul").position(), glm::vec3(20, 0, 0)));
        }
        QVERIFY(farthest > 2 && farthest < 6.5F);
        QCOMPARE(game.player().health, 100);
    }

    static void anEnemyChasesRoundAFenceAndHits()
    {
        Game game("ghoul: {position: [0, 0, -6], character: {notice_radius: 20, forget_radius: 30}}\n" +
                  box("fence", {0, 0, -3}, {14, 0.8F, 0.3F}));
        game.run(1.5F);
        QVERIFY(std::abs(game.actor("ghoul").position().x) > 3);
        game.run(6);
        QVERIFY(game.player().health < 100);
    }

    static void aWallBlocksNoticingAndBlows()
    {
        Game game("ghoul: {position: [0, 0, -1.2], character: {wander_radius: 0}}\n" +
                  box("wall", {0, 0, -0.6F}, {14, 4, 0.1F}));
        game.run(2, striking);
        QVERIFY(game.heard["swung"] > 2);
        QCOMPARE(game.heard["hit"], 0);
    }

    static void strikesKillAndTheDeadAreCleared()
    {
        Game game("ghoul: {position: [0, 0, -2], character: {}}");
        game.run(3, striking);
        QCOMPARE(game.heard["died"], 1);
        QVERIFY(game.player().isAlive());
        game.run(5);
        QCOMPARE(game->actors().size(), 1);
    }

    static void aRoleChangesAtAnyTick()
    {
        Game game("ghoul: {position: [0, 0, -3], character: {}}");
        const ActorId hero = game.player().id;
        const ActorId ghoul = game.actor("ghoul").id;
        game.run(0.3F);
        QCOMPARE(game->system<Minds>().find(ghoul)->mode, Mode::Chase);
        game.send({"set_role", ghoul, {}, "neutral"});
        QCOMPARE(game->system<Minds>().find(ghoul)->mode, Mode::Wander);

        game.send({"set_role", ghoul, {}, "player"});
        QCOMPARE(game.player().id, ghoul);
        QCOMPARE(game->find(hero)->role, Role::Ally);
        game.send({"set_role", hero, {}, "boss"});
        game.run(3);
        QCOMPARE(game->find(ghoul)->lastAttacker, hero);
    }

    static void aSpawnSourceKeepsToItsCapAndTotal()
    {
        Game game("nest: {position: [20, 0, 20], spawn_source: {interval: 1, max_alive: 2, total: 3}}");
        game.run(0.5F);
        QCOMPARE(game.heard["appeared"], 1);
        game.run(5);
        QCOMPARE(game.heard["appeared"], 2);
        for (int round = 0; round < 3; ++round) {
            game.send({"set_health", game->actors().back().id, {}, "0"});
            game.run(6);
        }
        QCOMPARE(game.heard["appeared"], 3);
    }

    static void healthIsLeftUntilItIsNeeded()
    {
        Game game("heart: {pickup: {item: health, amount: 30}}");
        game.run(0.5F);
        QCOMPARE(game.heard["picked_up"], 0);
        game.send({"set_health", ActorId::None, {}, "50"});
        game.run(0.5F);
        QCOMPARE(game.player().health, 80);
    }

    static void threeKeysBringTheBossAndItsDeathWins()
    {
        Game game(R"(k1: {position: [0, 0, -3], pickup: {item: key}}
                     k2: {position: [0, 0, -5], pickup: {item: key}}
                     k3: {position: [0, 0, -14], pickup: {item: key}}
                     boss: {position: [0, 0, -22], character: {role: boss, health: 60}}
                     goal: {rules: {}})");
        game.run(1.5F, forward);
        QCOMPARE(game.player().keys, 2);
        QVERIFY(game.actor("boss").isDormant);
        game.run(1.2F, forward);
        QCOMPARE(game.heard["boss_woke"], 1);
        QCOMPARE(game->outcome(), Outcome::Playing);
        game.run(5, striking);
        QCOMPARE(game->outcome(), Outcome::Won);
    }

    static void fallingOffTheLevelKillsAndARestartMendsAll()
    {
        Game game("start: {position: [0, 0, -38], player_start: {}}");
        game.run(6, forward);
        QCOMPARE(game->outcome(), Outcome::Died);
        game.send({"restart"});
        QCOMPARE(game->outcome(), Outcome::Playing);
        SKERRY_COMPARE_NEAR(game.player().position().z, -38, 0.01);
    }
};

SKERRY_TEST_MAIN(GameplayTest)

#include "GameplayTest.moc"
