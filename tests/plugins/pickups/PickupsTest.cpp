#include "runtime/simulation/Gearing.h"
#include "tests/support/Game.h"

#include <QJsonArray>

using namespace skerry;

namespace {

constexpr Actions forward{{0, Actions::fullMove}};

ItemId kitItem(const QString& name)
{
    return itemIdOf(AssetPath("kit/" + name + ".item.yaml"));
}

Command removing(const QString& entity)
{
    return {.name = "disable", .entity = EntityId(entity)};
}

} // namespace

class PickupsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyKindIsTakenByWalkingOverIt()
    {
        QString entities;
        int distance = 2;
        for (const char* item : {"armour", "key", "pistol", "bullets", "helmet", "boots", "health"})
            entities += QString("%1: {position: [0, 0, %2], pickup: {item: %1}}\n").arg(item).arg(-distance++);
        Game game(entities);
        game.run(2.5F, forward);
        const Actor& player = game.player();
        QCOMPARE(player.armour, 50.0F);
        QCOMPARE(player.keys, 1);
        QCOMPARE(player.gear.heldItem(), kitItem("pistol"));
        QCOMPARE(shotsLeft(*game, player, player.gear.weapons[0]), 36 + 24);
        QCOMPARE(player.gear.effects.protection, 0.15F);
        SKERRY_COMPARE_NEAR(-player.body.velocity.z, 5.5 * 1.15, 0.01);
        // Health is left until it is needed.
        QCOMPARE(game->looseItems().size(), 1);
        QCOMPARE(game.heard["key_taken"], 1);
    }

    static void aLyingPickupFollowsTuning()
    {
        Game game("shield: {position: [9, 0, 0], pickup: {item: armour}}");
        game.send({.name = "tune", .text = " {position: [0, 0, 0]}", .entity = EntityId("shield")});
        game.send({.name = "tune", .text = "pickup {item: armour, amount: 5}", .entity = EntityId("shield")});
        QCOMPARE(game.player().armour, 50.0F);
    }

    static void aPickupRespawns()
    {
        Game game("shield: {pickup: {item: armour, amount: 10, respawn: 1}}");
        game.run(2.5F);
        QCOMPARE(game.player().armour, 30.0F);
    }

    static void aSlotHoldsOneAndWhatIsDroppedMakesNoAmmunition()
    {
        Game game("start: {player_start: {gear: [{item: kit/vest.item.yaml}, {item: kit/plate.item.yaml}, {item: "
                  "kit/pistol.item.yaml}]}}");
        const Gear& gear = game.player().gear;
        QVERIFY(gear.pack == std::vector{kitItem("plate")});
        game.send({.name = "equip", .text = "kit/plate.item.yaml"});
        QVERIFY(gear.pack == std::vector{kitItem("vest")});
        QCOMPARE(mostHealth(*game, game.player()), 140.0F);
        game.send({.name = "unequip", .text = "kit/plate.item.yaml"});
        QCOMPARE(game.player().health, 100.0F);

        game.send({.name = "drop", .text = "kit/pistol.item.yaml"});
        game.run(1);
        QVERIFY(gear.weapons.empty());
        QCOMPARE(game->usePrompt(), "Take Pistol");
        game.step({.buttons = {Button::Use}});
        QCOMPARE(shotsLeft(*game, game.player(), gear.weapons.at(0)), 36);
    }

    static void gearSurvivesBeingWrittenDown()
    {
        Game game("start: {player_start: {armour: 7, gear: [{item: kit/vest.item.yaml}, {item: kit/plate.item.yaml}, "
                  "{item: kit/bow.item.yaml}, {item: kit/rifle.item.yaml}]}}");
        game.run(1, {.buttons = {Button::Fire}, .weapon = 2});
        Actor copy = game.player();
        copy.gear = {};
        copy.armour = 0;
        gearFromJson(*game, copy, gearToJson(*game, game.player()));
        QCOMPARE(toBytes(copy), toBytes(game.player()));
    }

    static void lootFollowsItsWeights()
    {
        const LootTable table{10000, {{AssetPath("a"), 1}, {AssetPath("b"), 3}, {AssetPath("never"), 0}, {{}, 4}}};
        Random random(1);
        QMap<AssetPath, int> counts;
        for (const LootEntry& entry : table.roll(random))
            ++counts[entry.item];
        QCOMPARE(counts.size(), 2);
        SKERRY_COMPARE_NEAR(counts[AssetPath("a")], 1250, 100);
        SKERRY_COMPARE_NEAR(counts[AssetPath("b")], 3750, 150);
    }

    static void theDeadDropTheirLootAndWhatTheyCarry()
    {
        Game game("ghoul: {position: [0, 0, -2], character: {health: 1, drops: kit/gear.loot.yaml, carries: "
                  "kit/key.item.yaml}}");
        game.run(1, {.buttons = {Button::Strike}});
        game.run(1, forward);
        QCOMPARE(game.player().keys, 1);
        QCOMPARE(game.heard["picked_up"] + std::ssize(game->looseItems()), 2);
    }

    static void aPickupFallsWithItsFloorButOneInTheAirStays()
    {
        Game game(box("shelf", {5, 2, 0}, {2, 1, 2}) +
                  "on: {position: [5, 3, 0], pickup: {}}\nover: {position: [5.5, 3.45, 0], pickup: {}}");
        game.run(0.1F);
        game.send(removing("shelf"));
        game.run(1.5F);
        SKERRY_COMPARE_NEAR(game->looseItems().at(0).position.y, 0, 0.001);
        QCOMPARE(game->looseItems().at(1).position.y, 3.45F);
    }

    static void aLostKeyComesBackWithinReach_data()
    {
        QTest::addColumn<QString>("below");
        QTest::newRow("the void") << QString();
        QTest::newRow("water") << "sea: {position: [0, -3, -44], water: {}}\n" + box("bed", {0, -12, -44}, {8, 1, 8});
        QTest::newRow("rubble") << box("heap", {0, -9, -44}, {6, 1, 6});
    }

    static void aLostKeyComesBackWithinReach()
    {
        QFETCH(const QString, below);
        Game game(box("pier", {0, -1, -43}, {2, 1, 6}) +
                  "key: {position: [0, 0, -44], pickup: {item: key}}\n"
                  "other: {position: [0, 0, -45], pickup: {}}\n" +
                  below);
        game.run(0.1F);
        game.send(removing("pier"));
        game.run(6);
        const LooseItem& key = game->looseItems().at(0);
        QCOMPARE(key.item, kitItem("key"));
        QVERIFY(game->collision().raycast({key.position + up, -up}, 1.1F));
        QVERIFY(game->paths().findPath(game.player().position(), key.position).isComplete);
        QCOMPARE(game->looseItems().size(), below.contains("heap") ? 2 : 1);
    }

    static void progressFitsAnUpdatedLevelByEntityId()
    {
        Game game("a: {pickup: {item: key}}\nb: {position: [9, 0, 0], pickup: {item: key}}");
        game->dropItem(kitItem("key"), {0, 0, 9});
        game.run(0.2F);
        const QJsonObject progress = game->systems()["pickups"]->progress(*game);

        Game updated("0: {position: [5, 0, 0], pickup: {}}\na: {pickup: {item: key}}\nb: {position: [7, 0, 0], pickup: "
                     "{item: key}}");
        QVERIFY(updated->systems()["pickups"]->resume(*updated, progress));
        std::vector<glm::vec3> places;
        for (const LooseItem& item : updated->looseItems())
            places.push_back(glm::round(item.position));
        QVERIFY((places == std::vector<glm::vec3>{{5, 0, 0}, {7, 0, 0}, {0, 0, 9}}));
    }

    static void aFaultInANamedAssetNamesTheWayToIt()
    {
        const TestProject project("gun: {pickup: {asset: assets/gun.item.yaml}}");
        const auto failure = [&] {
            Progress progress;
            return failureOf(prepareLevel(must(Project::open(project.folder())), {}, testRegistry(), progress));
        };
        project.write("assets/gun.item.yaml", "format: 1\ntype: weapon\nweapon: assets/gun.weapon.yaml\n");
        SKERRY_VERIFY_CONTAINS(failure(), "assets/gun.item.yaml: assets/gun.weapon.yaml: The file does not exist");
        project.write("assets/gun.weapon.yaml", "format: 1\nfire_mode: brust\n");
        SKERRY_VERIFY_CONTAINS(failure(), "assets/gun.weapon.yaml:2:");
        SKERRY_VERIFY_CONTAINS(failure(), "burst");
        project.write("assets/gun.weapon.yaml", "format: 1\nfire_mode: burst\n");
        QCOMPARE(failure(), QString());

        // The export holds what the item names, and what that names.
        QCOMPARE(runProgram("skerry", {"export", project.folder(), project.outside("game")}).status, 0);
        const auto level =
            must(loadBakedLevel(must(Project::open(project.outside("game/game"))), {}, testRegistry().runtime));
        QVERIFY(level.assets->find<Model>(AssetPath("kit/pistol.glb")));
    }
};

SKERRY_TEST_MAIN(PickupsTest)

#include "PickupsTest.moc"
