#include "plugins/combat/runtime/Aiming.h"
#include "plugins/combat/runtime/Crosshair.h"
#include "plugins/combat/runtime/Projectiles.h"
#include "plugins/combat/runtime/Shooting.h"
#include "runtime/simulation/Gearing.h"
#include "tests/support/Game.h"

using namespace skerry;

namespace {

constexpr Actions firing{.buttons = {Button::Fire}};

QString armedWith(const QString& item)
{
    return "start: {player_start: {gear: [{item: kit/" + item + ".item.yaml}]}}\n";
}

QString dummy(float distance)
{
    return QString("dummy: {position: [0, 0, %1], character: {health: 1000, speed: 0, damage: 0, notice_radius: 0}}\n")
        .arg(-distance);
}

/// The player holds a weapon with these properties.
Game gameWith(const QByteArray& weapon, const QString& entities = {})
{
    return Game("start: {player_start: {gear: [{item: assets/gun.item.yaml, amount: 900}]}}\n" + entities,
                {{"assets/gun.item.yaml", "{format: 1, type: weapon, weapon: assets/gun.weapon.yaml}"},
                 {"assets/gun.weapon.yaml", "{format: 1, " + weapon + '}'}});
}

std::vector<glm::vec3> bulletEnds(const World& world)
{
    std::vector<glm::vec3> ends;
    for (const Event& event : world.events()) {
        if (event.name == events::bullet)
            ends.push_back(event.position + event.direction * event.amount);
    }
    return ends;
}

/// The farthest that the shots of some ticks land from the camera's line.
float groupOf(Game& game, int ticks, const Actions& actions = firing)
{
    float widest = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        const Ray sight = sightOf(*game, game.player());
        game.step(actions);
        for (const glm::vec3 end : bulletEnds(*game))
            widest = std::max(widest, glm::length(glm::cross(end - sight.origin, sight.direction)));
    }
    return widest;
}

/// From the middle of the picture to the inner ends of the bars that are drawn.
double crosshairRadius(const World& world, Frame& frame)
{
    Crosshair().draw(world, 1, frame);
    double radius = 1e9;
    for (const HudItem& item : frame.hud.items) {
        if (item.color == hud::paper && item.area.left() > frame.hud.width / 2)
            radius = std::min(radius, item.area.left() - frame.hud.width / 2);
    }
    return radius;
}

} // namespace

class WeaponsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void tenThousandShotsFillTheCrosshair_data()
    {
        QTest::addColumn<QString>("view");
        QTest::addColumn<bool>("aims");
        QTest::newRow("free look") << "third_person" << false;
        QTest::newRow("over the shoulder") << "third_person" << true;
        QTest::newRow("first person") << "first_person" << false;
    }

    static void tenThousandShotsFillTheCrosshair()
    {
        QFETCH(const QString, view);
        QFETCH(const bool, aims);
        Game game =
            gameWith("fire_mode: automatic, fire_rate: 60, ammo: none, magazine: 0, accuracy: 0.5, shot_spread: 0",
                     "view: {camera: {view: " + view + "}}\n" + box("wall", {0, 0, -35}, {70, 60, 1}));
        Actions actions = firing;
        actions.buttons.set(Button::Aim, aims);
        game.lookAt({0, 8, -35}, actions.buttons);
        game.run(1, actions);

        const glm::vec2 size(1280, 720);
        Frame frame(game->cameraBetweenTicks(1), size);
        const double radius = crosshairRadius(*game, frame);
        double widest = 0;
        for (int shots = 0; shots < 10000;) {
            game.step(actions);
            for (const glm::vec3 end : bulletEnds(*game)) {
                widest =
                    std::max<double>(widest, glm::distance(frame.camera().project(end, size).value(), size / 2.0F));
                ++shots;
            }
        }
        QVERIFY2(radius > 15 && widest <= radius + 0.01 && widest >= 0.95 * radius,
                 qPrintable(QString("%1 of %2").arg(widest).arg(radius)));
    }

    static void groupsGrowWithDistanceAndSustainedFireAndRecover()
    {
        const QByteArray rifle = "fire_mode: automatic, fire_rate: 10, pellets: 40, magazine: 0, shot_spread: 0.2";
        const QString view = "view: {camera: {view: first_person}}\n";
        Game near = gameWith(rifle, view + box("wall", {0, 0, -5.5F}, {70, 60, 1}));
        Game far = gameWith(rifle, view + box("wall", {0, 0, -20.5F}, {70, 60, 1}));
        near.run(1);
        far.run(1);
        SKERRY_COMPARE_NEAR(groupOf(near, 1), 0.045, 0.006);
        const float first = groupOf(far, 1);
        SKERRY_COMPARE_NEAR(first, 0.18, 0.021);
        QVERIFY(groupOf(far, 60) > 4 * first);
        far.run(3);
        QVERIFY(groupOf(far, 1) <= 0.201F);
    }

    static void movingSpreadsAndCrouchingAndAimingSteady()
    {
        Game game(armedWith("pistol"));
        const auto inaccuracyAfter = [&](const Actions& actions, float seconds = 1.5F) {
            game.run(seconds, actions);
            return inaccuracyOf(game.player(), *heldWeapon(*game, game.player()));
        };
        SKERRY_COMPARE_NEAR(inaccuracyAfter({}), 0.2, 0.001);
        SKERRY_COMPARE_NEAR(inaccuracyAfter({{0, Actions::fullMove}}), 0.5, 0.001);
        SKERRY_COMPARE_NEAR(inaccuracyAfter({.buttons = {Button::Crouch}}), 0.14, 0.001);
        SKERRY_COMPARE_NEAR(inaccuracyAfter({.buttons = {Button::Aim}}), 0.1, 0.001);
        SKERRY_COMPARE_NEAR(inaccuracyAfter({.buttons = {Button::Jump}}, 0.7F), 0.8, 0.01);
    }

    static void coverBeforeTheMuzzleBlocksWhatTheCameraSees()
    {
        for (const bool hasCover : {false, true}) {
            Game game = gameWith("accuracy: 1",
                                 dummy(20) + (hasCover ? box("cover", {0, 0, -1.2F}, {4, 1.4F, 0.2F}) : QString()));
            const glm::vec3 chest = game.actor("dummy").chest();
            game.lookAt(chest);
            QVERIFY(game->collision().isClearBetween(game->camera().position, chest, Block::Shots));
            game.step(firing);
            QCOMPARE(game.actor("dummy").health, hasCover ? 1000.0F : 982.0F);
            QCOMPARE(game.heard["impact"], hasCover ? 1 : 0);
        }
    }

    static void aMuzzleNeverPokesThroughAWall()
    {
        Game game = gameWith("accuracy: 1", dummy(3) + box("pane", {0, 0, -0.4F}, {9, 9, 0.02F}));
        game.lookAt(game.actor("dummy").chest(), {Button::Aim});
        game.run(0.2F, {.buttons = {Button::Aim, Button::Fire}});
        QCOMPARE(game.heard["fired"], 1);
        QCOMPARE(game.heard["hit"], 0);
    }

    static void fireModes_data()
    {
        QTest::addColumn<QByteArray>("weapon");
        QTest::addColumn<int>("held");
        QTest::addColumn<int>("mashed");
        QTest::newRow("single") << QByteArray("fire_rate: 4") << 1 << 12;
        QTest::newRow("burst") << QByteArray("fire_rate: 10, fire_mode: burst") << 3 << 23;
        QTest::newRow("automatic") << QByteArray("fire_rate: 7, fire_mode: automatic") << 21 << 21;
    }

    static void fireModes()
    {
        QFETCH(const QByteArray, weapon);
        QFETCH(const int, held);
        QFETCH(const int, mashed);
        Game game = gameWith(weapon + ", magazine: 100");
        game.run(3, firing);
        QCOMPARE(game.heard.take("fired"), held);
        game.run(1);
        for (int tick = 0; tick < 180; ++tick)
            game.step(tick % 2 == 0 ? firing : Actions());
        SKERRY_COMPARE_NEAR(game.heard["fired"], mashed - 0.5, 1.5);
    }

    static void magazinesReloadUntilTheAmmunitionIsGone()
    {
        Game game("start: {player_start: {gear: [{item: kit/rifle.item.yaml, amount: 40}]}}");
        game.run(0.45F, firing);
        QCOMPARE(game.player().gear.weapons[0].loaded, 25);
        game.run(0.2F);
        game.step({.buttons = {Button::Reload}});
        game.run(1.7F, firing);
        QCOMPARE(game.heard["fired"], 5);
        game.run(0.2F);
        QCOMPARE(game.player().gear.weapons[0].loaded, 30);
        QCOMPARE(game.player().gear.reserve(Ammo::Rounds), 5);
        game.run(8, firing);
        QCOMPARE(game.heard["fired"], 40);
        game.step();
        game.step(firing);
        QCOMPARE(game.heard["clicked"], 1);
    }

    static void aShotEndsAtItsRange()
    {
        Game game = gameWith("accuracy: 1, range: 10", dummy(14));
        game.lookAt(game.actor("dummy").chest());
        game.step(firing);
        QCOMPARE(game.heard["bullet"], 1);
        QCOMPARE(game.heard["hit"], 0);
    }

    static void aBowMustBeDrawnAndItsArrowArcsAndSticks()
    {
        Game game = gameWith("style: bow, accuracy: 1",
                             "view: {camera: {view: first_person}}\n" + box("wall", {0, 0, -20.5F}, {9, 9, 1}));
        const std::vector<Projectile>& arrows = game->system<Projectiles>().state();
        game.run(0.3F, firing);
        game.run(1);
        game.run(2, firing);
        QVERIFY(arrows.empty());
        game.run(2);
        QCOMPARE(arrows.size(), 1);
        QVERIFY(arrows[0].isStuck);
        SKERRY_COMPARE_NEAR(arrows[0].position.z, -20, 0.01);
        SKERRY_COMPARE_NEAR(1.62 - arrows[0].position.y, 9.81 / 2 * std::pow(19.3 / 40, 2), 0.05);
        QCOMPARE(game.player().gear.reserve(Ammo::Arrows), 899);
    }

    static void aBladeHitsAtItsClipEvent()
    {
        Game game("start: {player_start: {gear: [{item: kit/sword.item.yaml}], clip_events: [{action: strike, event: "
                  "hit, at: 0.75}]}}\n" +
                  dummy(1.5F));
        game.step(firing);
        const int length = game.player().deed.length;
        int ticks = 1;
        for (; game.heard["hit"] == 0 && ticks < 100; ++ticks)
            game.step();
        QCOMPARE(ticks, std::lround(length * 0.75));
        QCOMPARE(game.actor("dummy").health, 975.0F);
    }

    static void aGrenadeBouncesAndItsBlastStopsAtWalls()
    {
        Game game(armedWith("grenade") + dummy(9) + box("wall", {0, 0, -9.8F}, {20, 12, 0.2F}) +
                  "safe: {position: [0, 0, -10.8], character: {speed: 0}}");
        game.lookAt({1, 0, -6});
        game.step(firing);
        game.run(1.5F);
        QCOMPARE(game.heard["exploded"], 0);
        game.run(1.5F);
        QCOMPARE(game.heard["exploded"], 1);
        QVERIFY(game.actor("dummy").health < 990);
        QCOMPARE(game.actor("safe").health, 40.0F);
        QCOMPARE(game.player().gear.reserve(Ammo::Grenades), 2);
    }

    static void digitsAndTheWheelChangeWeapon()
    {
        Game game("start: {player_start: {gear: [{item: kit/sword.item.yaml}, {item: kit/bow.item.yaml}, {item: "
                  "kit/shotgun.item.yaml}]}}");
        game.step({.weapon = 3});
        game.step(firing);
        QCOMPARE(game.heard["bullet"], 9);
        game.step({.weapon = 7});
        game.run(0.2F, {.buttons = {Button::NextWeapon}});
        QCOMPARE(game.player().gear.held, 0);
        game.step({.buttons = {Button::PreviousWeapon}});
        QCOMPARE(game.player().gear.held, 2);
    }

    static void armourAndEquipmentTakeDamageFirst()
    {
        Game game("start: {player_start: {armour: 10, gear: [{item: kit/vest.item.yaml}]}}\n" + dummy(30));
        QCOMPARE(game.player().health, 125.0F);
        game->damage(game.player(), 10, game.actor("dummy").id);
        QCOMPARE(game.player().armour, 1.0F);
        game->damage(game.player(), 10, game.actor("dummy").id);
        QCOMPARE(game.player().health, 117.0F);
    }
};

SKERRY_TEST_MAIN(WeaponsTest)

#include "WeaponsTest.moc"
