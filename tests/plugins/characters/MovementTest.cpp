#include "plugins/characters/editor/JumpReach.h"
#include "plugins/characters/runtime/PlayerCamera.h"
#include "runtime/scene/ModelScenery.h"
#include "tests/support/Game.h"

using namespace skerry;

namespace {

constexpr Actions forward{{0, Actions::fullMove}};
constexpr Actions jumping{.buttons = {Button::Jump}};

constexpr Actions forwardWith(Buttons buttons)
{
    return {forward.move, {}, buttons};
}

QString stairs(int steps, float riser, float tread)
{
    QString text;
    for (int step = 1; step <= steps; ++step) {
        const auto count = static_cast<float>(step);
        text += box("step" + QString::number(step), {0, 0, -17 - tread * count}, {6, riser * count, 30});
    }
    return text;
}

/// The highest that the feet get in the next two seconds.
float peakOf(Game& game, const Actions& actions = {})
{
    float highest = game.player().position().y;
    for (int tick = 0; tick < 120; ++tick) {
        game.step(actions);
        highest = std::max(highest, game.player().position().y);
    }
    return highest;
}

} // namespace

class MovementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void walksAndSprintsRelativeToTheCamera()
    {
        Game game("start: {rotation: [0, 90, 0], player_start: {speed: 4, sprint_speed: 7}}");
        game.run(1, forward);
        SKERRY_COMPARE_NEAR(game.player().body.velocity.x, -4, 0.01);
        game.run(1, {{Actions::fullMove, Actions::fullMove}, {}, {Button::Sprint}});
        SKERRY_COMPARE_NEAR(glm::length(flattened(game.player().body.velocity)), 7, 0.01);
        QVERIFY(game.player().body.velocity.z < 0);
        QVERIFY(game.heard["footstep"] >= 4);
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

    static void aFaintStickIsIgnoredAndTheBodyTurnsWithoutOvershoot()
    {
        Game game({});
        game.run(0.5F, {{12, 0}});
        QCOMPARE(flattened(game.player().position()), glm::vec3(0));
        const glm::vec3 camera = game->camera().position - game.player().position();
        float yaw = 0;
        for (int tick = 0; tick < 30; ++tick) {
            game.step({{-Actions::fullMove, 0}});
            QVERIFY(game.player().yaw >= yaw && game.player().yaw <= pi / 2);
            yaw = game.player().yaw;
            if (tick == 5)
                SKERRY_COMPARE_NEAR(yaw / (pi / 2), 0.6, 0.05);
        }
        SKERRY_COMPARE_NEAR(yaw, pi / 2, 0.01);
        SKERRY_COMPARE_NEAR(glm::distance(game->camera().position - game.player().position(), camera), 0, 0.01);
        QCOMPARE(game.player().body.velocity.y, -2.0F);
    }

    static void profiles_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<float>("speed");
        QTest::addColumn<float>("height");
        QTest::newRow("adventure") << "" << 5.5F << 1.2F;
        QTest::newRow("arcade") << "profile: arcade" << 12.0F << 3.0F;
        QTest::newRow("realistic") << "profile: realistic" << 3.0F << 0.55F;
        QTest::newRow("own") << "profile: arcade, jump_height: 2, gravity: 25" << 12.0F << 2.0F;
    }

    static void profiles()
    {
        QFETCH(const QString, fields);
        QFETCH(const float, speed);
        QFETCH(const float, height);
        Game game("start: {position: [0, 0, 35], player_start: {" + fields + "}}");
        game.run(0.5F);
        // Held, it jumps once.
        SKERRY_COMPARE_NEAR(peakOf(game, jumping), height, height * 0.02F);
        QCOMPARE(game.heard["jumped"], 1);
        QCOMPARE(game.heard["landed"], 1);

        game.run(1, forward);
        SKERRY_COMPARE_NEAR(-game.player().body.velocity.z, speed, 0.01);
        const float takeOff = game.player().position().z;
        game.step(forwardWith({Button::Jump}));
        while (!game.player().body.isGrounded)
            game.step(forward);
        const float reach = game->traitsOf(game.player()).jumpReach(speed, 0).value();
        SKERRY_COMPARE_NEAR(takeOff - game.player().position().z, reach, speed * tickSeconds * 1.5F);

        game.run(0.15F);
        QCOMPARE(game.player().body.velocity.z < -1, fields.contains("realistic"));
    }

    static void stairsAreClimbedAndDescendedAtFullSpeedWithoutLeavingThem()
    {
        Game game(stairs(12, 0.25F, 0.5F));
        game.run(0.3F, forward);
        for (const int way : {1, -1}) {
            for (int tick = 0; tick < 100; ++tick) {
                const glm::vec3 before = game.player().position();
                game.step({{0, way * Actions::fullMove}});
                const glm::vec3 motion = (game.player().position() - before) * static_cast<float>(way);
                QVERIFY(game.player().body.isGrounded);
                if (tick > 15)
                    QVERIFY2(motion.y > -0.002F && -motion.z > 5.4F * tickSeconds, qPrintable(QString::number(tick)));
            }
            if (way == 1)
                SKERRY_COMPARE_NEAR(game.player().position().y, 3, 0.02);
        }
    }

    static void nothingTunnelsAtTopSpeed()
    {
        Game game("start: {player_start: {sprint_speed: 30, acceleration: 500, air_acceleration: 500}}\n" +
                  box("wall", {0, 0, -9}, {70, 9, 0.01F}) + box("shelf", {20, 30, 20}, {4, 0.01F, 4}));
        for (int round = 0; round < 6; ++round) {
            game.send({"teleport", {}, {0, 0, 0.083F * static_cast<float>(round)}});
            game.run(0.2F);
            game.run(0.6F,
                     forwardWith(round % 2 == 0 ? Buttons{Button::Sprint} : Buttons{Button::Sprint, Button::Jump}));
            SKERRY_COMPARE_NEAR(game.player().position().z, -9 + 0.37, 0.02);
        }
        game.send({"teleport", {}, {20, 300, 20}});
        game.run(10);
        SKERRY_COMPARE_NEAR(game.player().position().y, 30.01, 0.02);
    }

    static void aCeilingEndsAJumpAndKeepsTheCrouch()
    {
        Game game(box("roof", {0, 2.2F, 0}, {4, 1, 4}) + box("duct", {0, 1.3F, -6}, {4, 1, 4}));
        game.run(0.2F);
        SKERRY_COMPARE_NEAR(peakOf(game, jumping), 0.4, 0.02);
        game.run(1.5F, forward);
        QVERIFY(game.player().position().z > -4);
        game.run(1, forwardWith({Button::Crouch}));
        SKERRY_COMPARE_NEAR(-game.player().body.velocity.z, 5.5 * 0.45, 0.01);
        game.run(0.2F);
        QVERIFY(game.player().isCrouched && game.player().position().z < -5);
        game.run(1.5F, forward);
        QVERIFY(!game.player().isCrouched);
        QCOMPARE(game.player().body.shape.height, 1.8F);
    }

    static void aJumpCountsJustAfterAnEdgeAndJustBeforeLanding()
    {
        for (const int ticksOff : {3, 12}) {
            Game game("start: {position: [0, 5, 0], player_start: {}}\n" + box("ledge", {}, {2, 5, 2}));
            game.run(0.2F);
            while (game.player().body.isGrounded)
                game.step(forward);
            game.run(static_cast<float>(ticksOff) * tickSeconds, forward);
            game.step(forwardWith({Button::Jump}));
            QCOMPARE(game.heard["jumped"], ticksOff == 3 ? 1 : 0);

            while (game.player().position().y > (ticksOff == 3 ? 0.7F : 3))
                game.step(forward);
            game.step(jumping);
            game.run(1);
            QCOMPARE(game.heard["jumped"], ticksOff == 3 ? 2 : 0);
        }
    }

    static void standingStillOnASlopeDoesNotSlideAndALostFloorDrops()
    {
        Game game("start: {position: [0, 6, 0], player_start: {}}\n" +
                  box("slope", {0, 4, 0}, {9, 0.2F, 9}, {40, 0, 0}));
        game.run(1);
        const glm::vec3 rest = game.player().position();
        game.run(2);
        QCOMPARE(game.player().position(), rest);
        game.send({.name = "disable", .entity = EntityId("slope")});
        game.run(1.5F);
        SKERRY_COMPARE_NEAR(game.player().position().y, 0, 0.01);
    }

    static void theReachOutlineIsWhereAJumpLands()
    {
        Game game(box("ledge", {10, 0, 0}, {2, 3, 4}));
        const auto ledge = game->playable().stage.find(EntityId("ledge"), typeOf<ModelComponent>().name);
        const CharacterTraits& traits = game->traitsOf(game.player());
        Bounds outline;
        for (const glm::vec3 point : reachOutline(topCorners(*ledge->surface()), traits, 5, 0))
            outline.add(point);
        SKERRY_COMPARE_NEAR(outline.max.x, 11 + 5 * 2 * std::sqrt(2 * 1.2 / 9.81), 0.01);
        SKERRY_COMPARE_NEAR(outline.min.y, 3, 0.001);
        QVERIFY(reachOutline(topCorners(*ledge->surface()), traits, 5, 1.3F).empty());
    }

    static void theMouseBlendsThroughTheThreeOrbits()
    {
        Game game("view: {camera: {top_height: 8, top_radius: 1, bottom_height: 0.5, bottom_radius: 3}}");
        const auto orbit = [&] {
            const glm::vec3 offset = game->camera().position - game.player().position();
            return glm::vec2(glm::length(flattened(offset)), offset.y);
        };
        game.run(0.3F);
        SKERRY_COMPARE_NEAR(glm::distance(orbit(), {5.6F, 3.4F}), 0, 0.02);
        game.run(2, {.look = {7, -60}});
        SKERRY_COMPARE_NEAR(glm::distance(orbit(), {1, 8}), 0, 0.02);
        game.run(2, {.look = {7, 60}});
        SKERRY_COMPARE_NEAR(glm::distance(orbit(), {3, 0.5F}), 0, 0.02);
    }

    static void noCameraEverEntersAWall()
    {
        Game game(box("north", {0, 0, -2}, {5, 3, 0.05F}) + box("south", {0, 0, 2}, {5, 3, 0.05F}) +
                  box("east", {2, 0, 0}, {0.05F, 3, 5}) + box("west", {-2, 0, 0}, {0.05F, 3, 5}) +
                  box("roof", {0, 2.3F, 0}, {5, 0.05F, 5}));
        Random random(4);
        for (int round = 0; round < 150; ++round) {
            Actions actions{{random.below(255) - 127, random.below(255) - 127},
                            {random.below(401) - 200, random.below(301) - 150}};
            for (const Button button : {Button::Aim, Button::Crouch, Button::Jump, Button::Sprint, Button::SwitchView})
                actions.buttons.set(button, random.below(4) == 0);
            for (int tick = 0; tick < 20; ++tick) {
                game.step(actions);
                const Bounds room{{-1.975F, 0, -1.975F}, {1.975F, 2.3F, 1.975F}};
                QCOMPARE(room.grown(-Camera::nearPlane).distanceTo(game->cameraBetweenTicks(1).position), 0.0F);
            }
        }
    }

    static void aimingGoesOverTheShoulderAndStrafes()
    {
        Game game({});
        game.run(1, {{Actions::fullMove, 0}, {}, {Button::Aim}});
        const glm::vec3 offset = game->camera().position - game.player().position();
        SKERRY_COMPARE_NEAR(offset.x, 0.95, 0.01);
        QVERIFY(offset.z < 2.9F && game->camera().zoom > 1.2F);
        SKERRY_COMPARE_NEAR(game.player().yaw, 0, 0.001);
        SKERRY_COMPARE_NEAR(game.player().body.velocity.x, 5.5 * 0.6, 0.01);
    }

    static void theLevelPicksTheViewAndWhetherItCanBeSwitched()
    {
        for (const bool canSwitch : {true, false}) {
            Game game(
                QString("view: {camera: {view: first_person, can_switch: %1}}").arg(canSwitch ? "true" : "false"));
            game.run(0.5F, forward);
            QVERIFY(game->camera().isFirstPerson);
            SKERRY_COMPARE_NEAR(game->camera().position.y, 1.62, 0.01);
            QVERIFY(game->cameraBetweenTicks(1).position != game->camera().position);
            QCOMPARE(game->cameraBetweenTicks(1, {.hasHeadBob = false}).position, game->camera().position);
            game.run(0.6F, {.buttons = {Button::Crouch}});
            QVERIFY(game->camera().position.y < 1.1F);
            game.run(0.5F, {.buttons = {Button::SwitchView}});
            QCOMPARE(game->camera().isFirstPerson, !canSwitch);
        }
    }
};

SKERRY_TEST_MAIN(MovementTest)

#include "MovementTest.moc"
