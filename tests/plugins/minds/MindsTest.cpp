#include "runtime/simulation/Gearing.h"
#include "tests/support/Scenario.h"

using namespace skerry;

namespace {

/// A character that stays where it is put and does no harm.
QString dummy(const QString& id, const QString& role, const QString& position)
{
    return QString("%1: {position: [%2], character: {role: %3, speed: 0, damage: 0, health: 9000, notice_radius: 0}}\n")
        .arg(id, position, role);
}

/// At the origin, and there until it has a target.
QString sentry(const QString& properties = {})
{
    return "sentry: {character: {wander_radius: 0, " + properties + "}}\n";
}

/// Along Z through the origin, from edge to edge but for a door.
QString wallWithDoor(float width)
{
    return box("north", {0, 0, -20 - width / 2}, {0.5F, 4, 40}) + box("south", {0, 0, 20 + width / 2}, {0.5F, 4, 40});
}

QString pickup(const QString& item, const QString& position)
{
    return QString("%1: {position: [%2], pickup: {asset: kit/%1.item.yaml}}\n").arg(item, position);
}

QString scavenger(const QString& properties = {})
{
    return "scavenger: {character: {archetype: kit/scavenger.archetype.yaml, " + properties + "}}\n";
}

} // namespace

#define SKERRY_VERIFY_DECIDED(game, entity, decision)                                                                  \
    SKERRY_VERIFY_CONTAINS((game).decisionsOf(entity).join(' '), decision)

class MindsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void rule1WithNoTargetItWalksBetweenRandomPoints()
    {
        Scenario game("ghoul: {character: {wander_radius: 5, rest_time: 0.5}}");
        Bounds covered;
        game.runUntil(40, [&] {
            covered.add(game.actor("ghoul").position());
            return false;
        });
        QVERIFY(covered.size().x > 4 && covered.size().z > 4);
        QVERIFY(covered.size().x < 10.5F && covered.size().z < 10.5F && covered.size().y < 0.05F);
        QVERIFY(game.decisionsOf("ghoul").count("wander:rested") > 5);
    }

    static void rule1OrAlongAPatrolPath_data()
    {
        QTest::addColumn<QString>("end");
        QTest::addColumn<QString>("order");
        QTest::newRow("loop") << "loop" << "01201";
        QTest::newRow("reverse") << "reverse" << "01210";
        QTest::newRow("stay") << "stay" << "012";
    }

    static void rule1OrAlongAPatrolPath()
    {
        QFETCH(QString, end);
        QFETCH(QString, order);
        Scenario game("guard: {character: {destination: beat, wander_radius: 1}}\nbeat: {position: [2, 0, 0], "
                      "patrol_path: {run: true, end: " +
                      end + "}}");
        const std::array<glm::vec3, 3> points{{{2, 0, 0}, {2, 0, -6}, {8, 0, -6}}};
        QString visits;
        game.runUntil(15, [&] {
            for (int i = 0; i < 3; ++i) {
                if (glm::distance(game.actor("guard").position(), points[i]) < 1 &&
                    !visits.endsWith(QString::number(i)))
                    visits += QString::number(i);
            }
            return visits.size() == 5;
        });
        QCOMPARE(visits, order);
    }

    static void rule2ItNoticesWithinTheInnerSphere()
    {
        Scenario game(sentry() + dummy("prey", "neutral", "4.3, 0, 0") + dummy("fellow", "enemy", "-2, 0, 0"));
        game.run(1);
        QVERIFY(game.mind("sentry").targets.empty());
        game.teleport("prey", {3.8F, 0, 0});
        game.run(0.2F);
        QCOMPARE(game.mind("sentry").targets, std::vector{game.actor("prey").id});
        SKERRY_VERIFY_DECIDED(game, "sentry", "chase:noticed");
    }

    static void rule2WallsAndFloorsBlockNoticing()
    {
        Scenario game(sentry() + box("wall", {1.5F, 0, 0}, {0.3F, 2.5F, 6}) +
                      box("ceiling", {0, 2.5F, 0}, {8, 0.2F, 8}) + dummy("beside", "neutral", "3, 0, 0") +
                      dummy("above", "ally", "0, 2.7, 0"));
        game.run(1);
        QVERIFY(game.mind("sentry").targets.empty());
        game.send({.name = "disable", .entity = EntityId("wall")});
        game.run(0.2F);
        QCOMPARE(game.mind("sentry").targets, std::vector{game.actor("beside").id});
    }

    static void rule3AnAttackerIsForcedAtAnyDistance()
    {
        Scenario game(sentry() + dummy("near", "neutral", "3, 0, 0") + dummy("sniper", "ally", "-35, 0, 0"));
        game.run(0.3F);
        game->damage(game.actor("sentry"), 1, game.actor("sniper").id);
        game.run(0.1F);
        QCOMPARE(game.mind("sentry").target, game.actor("sniper").id);
        const std::vector<Score> scores = game.decisions.back().scores;
        QVERIFY(scores.size() == 2 && scores[0].target == game.actor("sniper").id && scores[0].value > scores[1].value);
        QVERIFY(game.runUntil(13, [&] { return game.distance("sentry", "sniper") < 2; }));
        SKERRY_VERIFY_DECIDED(game, "sentry", "chase:attacked");
    }

    static void rule4ItTakesTheNearest()
    {
        Scenario game(sentry("speed: 0") + dummy("a", "neutral", "3.5, 0, 0") + dummy("b", "neutral", "-2.5, 0, 0"));
        game.run(0.3F);
        QCOMPARE(game.mind("sentry").target, game.actor("b").id);
        game.teleport("b", {-5, 0, 0});
        game.run(0.3F);
        QCOMPARE(game.mind("sentry").target, game.actor("a").id);
        SKERRY_VERIFY_DECIDED(game, "sentry", "chase:nearer_target");
    }

    static void rule5ItAttacksWithinReach()
    {
        Scenario game(sentry("reach: 1.5") + dummy("prey", "neutral", "3.9, 0, 0"));
        QVERIFY(game.runUntil(3, [&] { return game.heard["swung"] > 0; }));
        SKERRY_COMPARE_NEAR(game.actor("sentry").gapTo(game.actor("prey")), 1, 0.3);
        QVERIFY(game.runUntil(1, [&] { return game.actor("prey").health < 9000; }));
    }

    static void rule5TheRangedKeepTheirDistanceAndNeedAClearShot()
    {
        Scenario open(sentry("archetype: kit/archer.archetype.yaml") + dummy("prey", "enemy", "3, 0, 0"));
        open.run(5);
        QVERIFY(open.distance("sentry", "prey") > 7);
        QVERIFY(open.actor("prey").health < 9000);
        SKERRY_VERIFY_DECIDED(open, "sentry", "back_off:");

        Scenario covered(sentry("archetype: kit/stalker.archetype.yaml") + dummy("prey", "neutral", "14, 0, 0") +
                         box("wall", {7, 0, 0}, {0.2F, 3, 6}));
        covered->damage(covered.actor("sentry"), 1, covered.actor("prey").id);
        QVERIFY(covered.runUntil(6, [&] { return covered.heard["fired"] > 0; }));
        QVERIFY(std::abs(covered.actor("sentry").position().z) > 2.5F);
        QVERIFY(covered.runUntil(2, [&] { return covered.actor("prey").health < 9000; }));
    }

    static void rules6And7ATargetIsDroppedAndItWandersAgain()
    {
        Scenario game(sentry("speed: 0") + dummy("prey", "neutral", "3, 0, 0"));
        game.run(0.3F);
        game.teleport("prey", {6.8F, 0, 0});
        game.run(1);
        QCOMPARE(game.mind("sentry").mode, Mode::Chase);
        game.teleport("prey", {7.2F, 0, 0});
        QCOMPARE(game.mind("sentry").mode, Mode::Wander);
        QCOMPARE(game.decisionsOf("sentry").last(), "wander:target_left");
    }

    static void rule6AForcedTargetIsDroppedWhenLostOrDead()
    {
        Scenario game(sentry("speed: 0, grudge_time: 2") + dummy("sniper", "ally", "20, 0, 0") +
                      box("wall", {-10, 0, 0}, {1, 4, 9}));
        const auto provoke = [&] {
            game.teleport("sniper", {20, 0, 0});
            game->damage(game.actor("sentry"), 1, game.actor("sniper").id);
            game.run(4);
            return game.mind("sentry").forced == game.actor("sniper").id;
        };
        QVERIFY(provoke());
        game.teleport("sniper", {-20, 0, 0});
        game.run(1.5F);
        QCOMPARE(game.mind("sentry").mode, Mode::Chase);
        game.run(1);
        QCOMPARE(game.decisionsOf("sentry").last(), "wander:target_lost");
        QVERIFY(provoke());
        game.send({"set_health", game.actor("sniper").id, {}, "0"});
        QCOMPARE(game.decisionsOf("sentry").last(), "wander:target_gone");
    }

    static void whoAttacksWhom_data()
    {
        QTest::addColumn<QString>("role");
        QTest::addColumn<QStringList>("victims");
        QTest::newRow("enemy") << "enemy" << QStringList{"player", "neutral", "ally"};
        QTest::newRow("boss") << "boss" << QStringList{"player", "neutral", "ally"};
        QTest::newRow("ally") << "ally" << QStringList{"enemy", "boss"};
        QTest::newRow("neutral") << "neutral" << QStringList();
    }

    static void whoAttacksWhom()
    {
        QFETCH(QString, role);
        QFETCH(QStringList, victims);
        Scenario game(sentry("role: " + role) + dummy("start", "player", "3, 0, 0") +
                      dummy("other", "enemy", "30, 0, 30"));
        const Snapshot start = game->snapshot();
        for (const QString& other : roleNames()) {
            game->restore(start);
            game.send({"set_role", game.actor("start").id, {}, other});
            game.run(3);
            QCOMPARE(game.actor("start").health < 9000, victims.contains(other));
        }
    }

    static void aPossessedCharacterObeysAndTheOldBodyThinks()
    {
        Scenario game(sentry("archetype: kit/imp.archetype.yaml"));
        game.run(0.5F);
        game.send({"set_role", game.actor("sentry").id, {}, "player"});
        for (int tick = 0; tick < 60; ++tick)
            game->tick({{{0, Actions::fullMove}}});
        SKERRY_COMPARE_NEAR(glm::length(game.actor("sentry").position()), 5.3, 0.3);
        QCOMPARE(game.mind("start").mode, Mode::Wander);
    }

    static void theBossWarnsOfItsHeavyStrikeAndItsDeathWins()
    {
        Scenario game("start: {player_start: {health: 9000}}\nboss: {position: [0, 0, -4], character: {archetype: "
                      "kit/warden.archetype.yaml}}\nrules: {rules: {keys: 0, win: boss}}");
        QVERIFY(game.runUntil(12, [&] { return game.heard["wound_up"] > 0; }));
        const float before = game.actor("start").health;
        game.run(1);
        QCOMPARE(game.actor("start").health, before);
        const Snapshot warned = game->snapshot();
        game.run(1);
        QCOMPARE(game.actor("start").health, before - 44);

        game->restore(warned);
        game.teleport("start", 2.0F * game.actor("boss").position() - game.actor("start").position());
        game.run(1);
        QCOMPARE(game.actor("start").health, before);
        game.send({"set_health", game.actor("boss").id, {}, "0"});
        QVERIFY(game.runUntil(5, [&] { return game->outcome() == Outcome::Won; }));
    }

    static void aNeutralFleesToSomewhereItCanReach()
    {
        // Straight away from the ghoul is a wall, with open ground beyond it.
        Scenario game(box("wall", {2, 0, 0}, {0.5F, 4, 90}) + dummy("ghoul", "enemy", "-2.5, 0, 0") +
                      sentry("role: neutral"));
        QVERIFY(game.runUntil(3, [&] { return game.distance("sentry", "ghoul") > 7; }));
        for (const Decision& decision : game.decisions)
            QVERIFY(decision.choice != QLatin1String("flee") || decision.goal.x < 1.5F);
        SKERRY_VERIFY_DECIDED(game, "sentry", "flee:noticed");
    }

    static void whoeverAnEnemyKillsRisesAsOne()
    {
        Scenario game(
            sentry("damage: 500") +
            "farmer: {position: [2, 0, 0], character: {role: neutral, speed: 0, carries: kit/key.item.yaml}}\n" +
            "guard: {position: [-2, 0, 0], character: {role: ally, damage: 0, notice_radius: 0, speed: 0}}\n" +
            dummy("lost", "neutral", "-30, 0, 0"));
        game->damage(game.actor("lost"), 9000, ActorId::None);
        QVERIFY(game.runUntil(10, [&] { return game.heard["converted"] == 1; }));
        QVERIFY(game.restoresAlike(6));
        QCOMPARE(game.heard["converted"], 2);
        for (const char* risen : {"farmer", "guard"})
            QVERIFY(game.actor(risen).isAlive() && game.actor(risen).role == Role::Enemy);
        game->damage(game.actor("farmer"), 500, game.actor("start").id);
        game.run(5);
        QCOMPARE(game->looseItems().size(), 1);
        QCOMPARE(game->actors().size(), 3);
    }

    static void anArchetypeGivesWhatIsNotOverridden()
    {
        Scenario game("start: {player_start: {archetype: kit/brute.archetype.yaml}}\n"
                      "a: {position: [30, 0, 0], character: {archetype: assets/elder.archetype.yaml, health: 7}}\n"
                      "b: {position: [-30, 0, 0], character: {archetype: assets/elder.archetype.yaml, role: ally}}",
                      {{"assets/elder.archetype.yaml", "format: 1\nrole: boss\nspeed: 2\n"}});
        const auto traits = [&](const char* id) { return game->traitsOf(game.actor(id)); };
        QVERIFY(traits("start").role == Role::Player && traits("start").model.text() == "kit/brute.glb" &&
                traits("start").armour == 40);
        QVERIFY(game.actor("a").role == Role::Boss && game.actor("a").health == 7 && traits("a").speed == 2);
        QVERIFY(game.actor("b").role == Role::Ally && traits("b").height == 3.2F && traits("b").health == 300);
    }

    static void theKitHasItsCast()
    {
        QString entities;
        const QStringList files = QDir(sourcePath("resources/kit-data")).entryList({"*.archetype.yaml"});
        for (int i = 0; i < files.size(); ++i)
            entities += QString("c%1: {position: [%2, 0, 0], character: {archetype: kit/%3}}\n")
                            .arg(i)
                            .arg(3 * i - 20)
                            .arg(files[i]);
        Scenario game(entities);
        const auto count = [&](Role role) { return std::ranges::count(game->actors(), role, &Actor::role); };
        QVERIFY(count(Role::Enemy) >= 4 && count(Role::Boss) >= 1 && count(Role::Neutral) >= 2 &&
                count(Role::Ally) >= 2);
        game.run(3);
        QVERIFY(game.restoresAlike(8));
        QVERIFY(game.heard["died"] > 0);
        for (const Decision& decision : game.decisions)
            QVERIFY(!decision.choice.isEmpty() && !decision.cause.isEmpty() && !decision.scores.empty());
    }

    static void thirtyGoThroughOneDoor()
    {
        Scenario game(wallWithDoor(1.5F) + "yard: {position: [14, 0, 0]}\n"
                                           "nest: {position: [-8, 0, 0], spawn_source: {batch: 30, total: 30, "
                                           "max_alive: 30, radius: 6, destination: yard}}");
        game.run(0.5F);
        QCOMPARE(livingOf(game, "nest"), 30);
        float deepest = 0;
        bool isInWall = false;
        QVERIFY(game.runUntil(15, [&] {
            for (const Actor& one : game->actors()) {
                isInWall = isInWall || (std::abs(one.position().x) < 0.25F && std::abs(one.position().z) > 0.5F);
                for (const Actor& other : game->actors())
                    deepest = one.id < other.id ? std::max(deepest, -one.gapTo(other)) : deepest;
            }
            return std::ranges::all_of(game->actors(), [](const Actor& actor) { return actor.position().x > 1; });
        }));
        QVERIFY(!isInWall);
        QVERIFY2(deepest < 0.25F, qPrintable(QString::number(deepest)));
    }

    static void aGateThatClosesMidChaseIsGoneRound()
    {
        Scenario game(box("north", {0, 0, -21}, {0.5F, 4, 40}) + box("south", {0, 0, 7}, {0.5F, 4, 12}) +
                      "gate: {rotation: [0, 90, 0], gate: {open: true, size: [2, 3, 0.3], seconds: 0.1}}\n"
                      "start: {position: [6, 0, 0], player_start: {health: 9000}}\nghoul: {position: [-9, 0, 0], "
                      "character: {purpose: hunt}}");
        const auto ghoul = [&] { return game.actor("ghoul").position(); };
        QVERIFY(game.runUntil(3, [&] { return ghoul().x > -1.5F; }));
        QVERIFY(std::abs(ghoul().z) < 1);
        game.send({.name = "close_gate", .entity = EntityId("gate")});
        QVERIFY(game.restoresAlike(1));
        QVERIFY(game.runUntil(8, [&] { return ghoul().x > 0; }));
        QVERIFY(ghoul().z > 13);
        QVERIFY(game.runUntil(8, [&] { return game.heard["hit"] > 0; }));

        game.send({"restart"});
        QVERIFY(game.runUntil(3, [&] { return ghoul().x > 0; }));
    }

    static void aGateThatOpensLetsThoseWhoWaitThrough()
    {
        Scenario game(wallWithDoor(2) + box("gate", {}, {0.5F, 4, 2}) +
                      "ban: {position: [4, 0, 0], nav_volume: {size: [2, 2, 99]}}\n"
                      "yard: {position: [9, 0, 0]}\nghoul: {position: [-9, 0, 0], character: {destination: yard, "
                      "wander_radius: 0}}");
        for (const auto& [barrier, x] : {std::pair("gate", 0.0F), std::pair("ban", 3.0F)}) {
            game.run(4);
            SKERRY_COMPARE_NEAR(game.actor("ghoul").position().x, x - 1.3F, 1.3F);
            game.send({.name = "disable", .entity = EntityId(barrier)});
        }
        QVERIFY(game.runUntil(4, [&] { return game.actor("ghoul").position().x > 7.5F; }));
    }

    static void aChaserJumpsAndDropsWhereItMust()
    {
        Scenario game(box("west", {-6, 0, 0}, {10, 6, 4}) + box("east", {6, 0, 0}, {10, 6, 4}) +
                      box("step", {15, 0, 0}, {8, 3, 4}) +
                      "start: {position: [24, 0, 0], player_start: {}}\nghoul: {position: [-8, 6, 0], character: "
                      "{purpose: hunt}}");
        QVERIFY(game.runUntil(4, [&] { return game.heard["jumped"] == 1; }));
        QVERIFY(game.restoresAlike(1));
        QVERIFY(game.runUntil(12, [&] { return game.heard["hit"] > 0; }));
        QCOMPARE(game.heard["landed"], 3);
    }

    static void aScavengerArmsItselfAndWearsTheBetterGear()
    {
        Scenario game(scavenger("gear: [{item: kit/vest.item.yaml}]") + pickup("pistol", "8, 0, 0") +
                      pickup("plate", "8, 0, 8") + pickup("key", "4, 0, 0"));
        const auto wears = [&](const char* item) {
            return std::ranges::count(game.actor("scavenger").gear.worn, itemIdOf(AssetPath(item))) > 0;
        };
        QVERIFY(game.runUntil(10, [&] { return wears("kit/plate.item.yaml"); }));
        QVERIFY(heldWeapon(*game, game.actor("scavenger")));
        QCOMPARE(game.actor("scavenger").keys, 0);
        SKERRY_VERIFY_DECIDED(game, "scavenger", "loot:");
        SKERRY_VERIFY_DECIDED(game, "scavenger", "equip:");
        QCOMPARE(game.decisions.back().scores.size(), 9);
    }

    static void aScavengerRemembersWhatItWillNeed()
    {
        Scenario game(scavenger("curiosity: 0, gear: [{item: kit/pistol.item.yaml, amount: 999}]") +
                      pickup("health", "6, 0, 0") + pickup("bullets", "6, 0, 6") +
                      box("wall", {-12, 0, 0}, {1, 4, 20}));
        game.run(0.5F);
        game.teleport("scavenger", {-20, 0, 0});
        game.run(1);
        QCOMPARE(game->systems()["minds"]
                     ->inspect(*game, game.actor("scavenger").id)["memory"]
                     .toObject()["items"]
                     .toArray()
                     .size(),
                 2);
        Actor& actor = game.actor("scavenger");
        actor.health = 30;
        actor.gear.reserve(Ammo::Bullets) = 0;
        QVERIFY(game.runUntil(15, [&] { return actor.health > 30 && actor.gear.reserve(Ammo::Bullets) > 0; }));
        SKERRY_VERIFY_DECIDED(game, "scavenger", "heal:");
        SKERRY_VERIFY_DECIDED(game, "scavenger", "find_ammo:");
    }

    static void aScavengerHuntsWhenStrongAndRetreatsWhenWeak()
    {
        Scenario game(scavenger("gear: [{item: kit/pistol.item.yaml}]") + dummy("ghoul", "enemy", "9, 0, 0"));
        QVERIFY(game.runUntil(3, [&] { return game.actor("ghoul").health < 8950; }));
        SKERRY_VERIFY_DECIDED(game, "scavenger", "hunt:noticed");
        game.actor("scavenger").health = 15;
        QVERIFY(game.runUntil(5, [&] { return game.distance("scavenger", "ghoul") > 20; }));
        SKERRY_VERIFY_DECIDED(game, "scavenger", "retreat:");
    }

    static void aScavengerFollowsGunfire()
    {
        Scenario game(scavenger() + box("wall", {15, 0, 0}, {1, 4, 20}) +
                      "start: {position: [35, 0, 0], player_start: {gear: [{item: kit/pistol.item.yaml}]}}");
        game.run(0.5F);
        for (int tick = 0; tick < 30; ++tick)
            game->tick({{.buttons = {Button::Fire}}});
        QVERIFY(game.runUntil(12, [&] { return game.distance("scavenger", "start") < 3; }));
    }
};

SKERRY_TEST_MAIN(MindsTest)

#include "MindsTest.moc"
