#include "plugins/characters/runtime/Minds.h"
#include "tests/support/Testing.h"

using namespace skerry;

namespace {

constexpr Actions forward{{0, Actions::fullMove}};
constexpr Actions striking{.buttons = {Button::Strike}};

/// A world on a floor, with the player at the origin facing -Z unless the entities say otherwise.
class Game {
public:
    explicit Game(const QString& entities)
        : m_project(entities), m_world(m_project.playable(), testRegistry().runtime, 1)
    {}

    World* operator->() { return &m_world; }
    const Actor& player() { return *m_world.player(); }

    const Actor& actor(const QString& id)
    {
        return *std::ranges::find(m_world.actors(), EntityId(id),
                                  [this](const Actor& one) { return m_world.sourceOf(one); });
    }

    void run(float seconds, const Actions& actions = {})
    {
        for (int tick = 0; tick < ticksIn(seconds); ++tick) {
            m_world.tick({actions});
            for (const Event& event : m_world.events())
                ++heard[event.name];
        }
    }

    void send(const Command& command) { m_world.tick({{}, {command}}); }

    QMap<QString, int> heard;

private:
    TestProject m_project;
    World m_world;
};

} // namespace

class GameplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void walksAndSprintsRelativeToTheCamera()
    {
        Game game("start: {rotation: [0, 90, 0], player_start: {speed: 4, sprint_speed: 7}}");
        game.run(1, forward);
        SKERRY_COMPARE_NEAR(game.player().body.velocity.x, -4, 0.01);
        game.run(1, {{Actions::fullMove, Actions::fullMove}, {}, {Button::Sprint}});
        SKERRY_COMPARE_NEAR(glm::length(game.player().body.velocity), 7, 0.01);
        QVERIFY(game.player().body.velocity.z < 0);
        QVERIFY(game.heard["footstep"] >= 4);
    }

    static void aJumpReachesItsHeight()
    {
        Game game("start: {player_start: {jump_height: 2}}");
        game.run(0.5F);
        game.run(tickSeconds, {.buttons = {Button::Jump}});
        float highest = 0;
        for (int tick = 0; tick < 120; ++tick) {
            game.run(tickSeconds);
            highest = std::max(highest, game.player().position().y);
        }
        SKERRY_COMPARE_NEAR(highest, 2, 0.02);
        QVERIFY(game.player().body.isGrounded);
        QCOMPARE(game.heard["landed"], 1);
    }

    static void obstacles_data()
    {
        QTest::addColumn<QString>("obstacle");
        QTest::addColumn<bool>("isPassed");
        QTest::newRow("low step") << box("it", {0, 0, -12}, {20, 0.35F, 20}) << true;
        QTest::newRow("high step") << box("it", {0, 0, -12}, {20, 0.55F, 20}) << false;
        QTest::newRow("thin wall") << box("it", {0, 0, -3}, {20, 3, 0.01F}) << false;
        QTest::newRow("gentle slope") << box("it", {0, 0, -3}, {20, 0.1F, 60}, {35, 0, 0}) << true;
        QTest::newRow("steep slope") << box("it", {0, 0, -3}, {20, 0.1F, 60}, {60, 0, 0}) << false;
        QTest::newRow("low beam") << box("it", {0, 1.5F, -3}, {20, 1, 1}) << false;
        QTest::newRow("doorway") << box("it", {0, 1.9F, -3}, {20, 1, 1}) << true;
        QTest::newRow("sharp corner") << box("it", {0, 0, -4}, {0.2F, 3, 12}, {0, 20, 0}) +
                                             box("too", {0, 0, -4}, {0.2F, 3, 12}, {0, -20, 0})
                                      << false;
        QTest::newRow("not solid")
            << "it: {position: [0, 0, -3], scale: [20, 3, 1], model: {asset: assets/cube.obj, solid: false}}" << true;
    }

    static void obstacles()
    {
        QFETCH(const QString, obstacle);
        QFETCH(const bool, isPassed);
        Game game(obstacle);
        game.run(1.5F, {forward.move, {}, {Button::Sprint}});
        QCOMPARE(game.player().position().z < -6, isPassed);
        QVERIFY(game.player().body.isGrounded);

        // Pressed against what stops it, it does not shake; let go, it does not slide.
        game.run(0.5F, isPassed ? Actions() : forward);
        const glm::vec3 rest = game.player().position();
        for (int tick = 0; tick < 30; ++tick) {
            game.run(tickSeconds, isPassed ? Actions() : forward);
            SKERRY_COMPARE_NEAR(glm::distance(game.player().position(), rest), 0, 0.01);
        }
    }

    static void slidesAlongAWallAndStartsOnTopOfTheGround()
    {
        Game game("start: {position: [0, -9, 0], player_start: {}}\n" +
                  box("wall", {0, 0, -3}, {60, 3, 1}, {0, 45, 0}));
        game.run(3, forward);
        SKERRY_COMPARE_NEAR(game.player().position().y, 0, 0.02);
        QVERIFY(game.player().position().x > 4);
    }

    static void theCameraStaysOutOfWalls()
    {
        Game game(box("wall", {0, 0, 2.5F}, {20, 9, 1}));
        game.run(0.5F);
        QVERIFY(game->camera().position.z < 1.9F);
        game.run(3, forward);
        QVERIFY(game->camera().position.z - game.player().position().z > 5);
    }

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
