#include "runtime/scene/FieldsYaml.h"
#include "tests/support/CityRig.h"
#include "tests/support/Scenario.h"

#include <ranges>

using namespace skerry;

namespace {

constexpr auto smallTown = "seed: 3, size: [64, 64], floors: [6, 7]";

const PlayableLevel& town()
{
    static const PlayableLevel level = cityProject(smallTown).playable();
    return level;
}

QString placed(const QString& id, glm::vec3 position, const QString& components)
{
    return QString("%1: {position: %2, %3}\n").arg(id, valueText(position), components);
}

/// Two spots on either side of a wall, between which the way is long.
struct Wall {
    glm::vec3 before{};
    glm::vec3 foot{};
    glm::vec3 beyond{};
};

Wall wallWithLongestWayRound()
{
    const PathFinder paths(town().navMesh, PathFinder::mostNodes);
    const CollisionWorld collision(town().stage.solids());
    Wall best;
    float longest = 0;
    for (const city::Room& room : placesOf(town().stage).rooms) {
        for (const glm::vec3 side : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
            const auto distance = collision.raycast({room.center + up * 0.3F, side}, 6);
            const glm::vec3 foot = room.center + side * distance.value_or(0);
            const Wall wall{foot - side * 2.0F, foot, foot + side * 2.25F};
            const auto isOpen = [&](glm::vec3 point) {
                return paths.nearestPoint(point, {0.05F, 0.2F, 0.05F}).has_value();
            };
            const auto isBare = [&](float aside) {
                const glm::vec3 at = foot + glm::cross(side, up) * aside;
                return isOpen(at - side * 0.7F) && isOpen(at + side * 0.95F);
            };
            if (!distance || !isOpen(wall.before) || !isOpen(wall.beyond) || !isBare(-0.8F) || !isBare(0) ||
                !isBare(0.8F))
                continue;
            const Path round = paths.findPath(wall.before, wall.beyond, town().navMesh->tiles().jumper);
            if (round.isComplete && round.length() > longest) {
                longest = round.length();
                best = wall;
            }
        }
    }
    if (longest < 20)
        throw std::runtime_error("The town has no wall with a long way round");
    return best;
}

void blastOpen(World& world, glm::vec3 foot)
{
    for (const float height : {1.1F, 1.5F})
        world.strike({foot + up * height, {}, 400, 1.1F});
}

} // namespace

class CityNavigationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyRoomOfTwentyCitiesIsReachedOnFoot()
    {
        for (int seed = 1; seed <= 20; ++seed) {
            const PlayableLevel level = cityProject(QString("seed: %1, size: [80, 80]").arg(seed)).playable();
            const PathFinder paths(level.navMesh, PathFinder::mostNodes);
            const TownPlaces places = placesOf(level.stage);
            QVERIFY(places.rooms.size() > 20);
            for (const city::Room& room : places.rooms) {
                const Path path = paths.findPath(places.street, room.center);
                QVERIFY2(path.isComplete && glm::distance(path.points.back(), room.center) < 0.5F,
                         qPrintable(QString("seed %1, room at %2").arg(seed).arg(valueText(room.center))));
            }
        }
    }

    static void aChaseGoesUpFiveFloors()
    {
        const TownPlaces places = placesOf(town().stage);
        const glm::vec3 room = std::ranges::find(places.rooms, 5, &city::Room::floor)->center;
        Scenario game(cityProject(
            smallTown, placed("start", room, "player_start: {health: 9000}") +
                           placed("pack", places.street,
                                  "spawn_source: {batch: 6, max_alive: 6, radius: 3, speed: 5, purpose: hunt}")));
        float worstFooting = 0;
        QVERIFY(game.runUntil(70, [&] {
            for (const Actor& actor : game->actors()) {
                const auto ground = game->collision().raycast({actor.position() + up, -up}, 3);
                if (actor.isMovedByCrowd && !game->system<Crowd>().find(actor.id)->isLeaping)
                    worstFooting = std::max(worstFooting, std::abs(ground.value_or(3) - 1));
            }
            return std::ranges::all_of(game->actors(), [&](const Actor& actor) {
                return glm::distance(actor.position(), game.actor("start").position()) < 3;
            });
        }));
        QVERIFY(game.actor("pack").position().y > 17 && game->actors().size() == 7 && game.heard["hit"] > 0);
        QVERIFY2(worstFooting < 0.5F, qPrintable(QString::number(worstFooting)));
    }

    static void aFreshBreachIsUsed()
    {
        const Wall wall = wallWithLongestWayRound();
        Scenario game(cityProject(smallTown, placed("start", wall.beyond, "player_start: {}") +
                                                 placed("ghoul", wall.before, "character: {purpose: hunt}")));
        game.run(0.3F);
        blastOpen(*game, wall.foot);
        game.run(0.05F);
        QVERIFY(game.restoresAlike(0.6F));
        QVERIFY(game->paths().findPath(wall.before, wall.beyond).length() < 6);
        QVERIFY(game.runUntil(3.5F, [&] { return game.heard["hit"] > 0; }));

        game.send({"restart"});
        QVERIFY(game->paths().findPath(wall.before, wall.beyond).length() >= 20);
    }

    static void aFloorThatIsGoneIsAvoided()
    {
        const PathFinder paths(town().navMesh, PathFinder::mostNodes);
        const TownPlaces places = placesOf(town().stage);
        const auto room = std::ranges::find_if(places.rooms, [&](const city::Room& one) {
            const auto isOpen = [&](glm::vec3 offset) {
                return paths.nearestPoint(one.center + offset, {0.05F, 0.2F, 0.05F}).has_value();
            };
            const auto hasWayRound = [&](int step) {
                return isOpen(forwardOf(pi / 2 + pi * static_cast<float>(step) / 12) * 2.1F);
            };
            return one.floor > 0 && std::ranges::all_of(std::views::iota(0, 13), hasWayRound) &&
                   std::ranges::all_of(
                       std::array<glm::vec3, 6>{
                           {{2.6F, 0, 0}, {-2.6F, 0, 0}, {0, 0, 1.9F}, {1.5F, 0, 1.5F}, {-1.5F, 0, 1.5F}, {}}},
                       isOpen);
        });
        QVERIFY(room != places.rooms.end());
        const glm::vec3 across(2.6F, 0, 0);
        Scenario game(cityProject(
            smallTown, placed("start", places.street, "player_start: {}") +
                           placed("walker", room->center - across, "character: {wander_radius: 0, jump_height: 0}") +
                           placed("unlucky", room->center, "character: {wander_radius: 0}")));
        game.run(0.2F);
        game->strike({room->center, {}, 90, 1.1F});
        game.run(1);
        QVERIFY(game.actor("unlucky").position().y < room->center.y - 1.5F);

        game.send({"send", game.actor("walker").id, room->center + across});
        float nearest = 9;
        QVERIFY(game.runUntil(5, [&] {
            nearest = std::min(nearest, glm::distance(game.actor("walker").position(), room->center));
            return game.mind("walker").hasArrived;
        }));
        QVERIFY(nearest > 1);
    }

    static void aScavengerShootsThroughAWeakWallOnly_data()
    {
        QTest::addColumn<QString>("city");
        QTest::addColumn<bool>("breaches");
        QTest::newRow("weak") << smallTown << true;
        QTest::newRow("indestructible") << QString(smallTown) + ", indestructible: true" << false;
    }

    static void aScavengerShootsThroughAWeakWallOnly()
    {
        QFETCH(QString, city);
        QFETCH(bool, breaches);
        const Wall wall = wallWithLongestWayRound();
        Scenario game(cityProject(city, placed("start", placesOf(town().stage).street, "player_start: {}") +
                                            placed("loot", wall.beyond, "pickup: {asset: kit/plate.item.yaml}") +
                                            placed("scavenger", (wall.beyond + wall.foot) / 2.0F,
                                                   "character: {archetype: kit/scavenger.archetype.yaml, speed: 2, "
                                                   "curiosity: 0, gear: [{item: kit/rifle.item.yaml, amount: 300}]}")));
        // It must have seen the prize, which is then out of sight.
        game.actor("scavenger").hurtTicks = flinchTicks;
        game.run(0.2F);
        game.teleport("scavenger", wall.before);
        QVERIFY(game.runUntil(90, [&] { return game.heard["picked_up"] > 0; }));
        QCOMPARE(game.decisionsOf("scavenger").join(' ').contains("breach:"), breaches);
        QCOMPARE(game->paths().findPath(wall.before, wall.beyond).length() < 6, breaches);
    }

    static void aScavengerExploresBuildings()
    {
        const TownPlaces places = placesOf(town().stage);
        Scenario game(cityProject(
            smallTown, placed("start", places.street, "player_start: {}") +
                           placed("scavenger", places.street, "character: {archetype: kit/scavenger.archetype.yaml}")));
        std::set<size_t> entered;
        game.runUntil(120, [&] {
            const glm::vec3 here = game.actor("scavenger").position();
            for (size_t i = 0; i < places.rooms.size(); ++i) {
                if (glm::distance(places.rooms[i].center, here) < 2.5F)
                    entered.insert(i);
            }
            return false;
        });
        QVERIFY2(entered.size() >= 8, qPrintable(QString::number(entered.size())));
    }
};

SKERRY_TEST_MAIN(CityNavigationTest)

#include "CityNavigationTest.moc"
