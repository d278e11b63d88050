#include "tests/benchmarks/SampleTour.h"

#include "tests/support/Testing.h"

#include <QJsonArray>

namespace skerry {

namespace {

constexpr float eyeHeight = 1.7F;
constexpr float metresPerLeg = 32;
constexpr glm::vec3 cityCenter{0, 2.5F, 230};
constexpr glm::vec3 cityGate{0, 2.5F, 104};

QByteArray replaced(QByteArray text, const QByteArray& before, const QByteArray& after)
{
    if (!text.contains(before))
        throw std::runtime_error("The sample no longer has " + before.toStdString());
    return text.replace(before, after);
}

QByteArray withWholeCity(QByteArray level)
{
    level = replaced(level, "city: {seed: 7, size: [96, 80], floors: [2, 9], ", "city: {seed: 7, ");
    level = replaced(level, ", 142]", ", 230]");
    level = replaced(level, "size: [160, 144]", "size: [320, 320]");
    return replaced(level, "1.5, 60]\n    clouds: {clearing: 200}", "1.5, 160]\n    clouds: {clearing: 300}");
}

QByteArray crowdAt(glm::vec3 position, const QString& archetype, int count)
{
    return QString(
               "  tour-%1-%2: {position: [%2, %3, %4], spawn_source: {archetype: kit/%1.archetype.yaml, radius: 10, "
               "interval: 0, max_alive: %5}}\n")
        .arg(archetype)
        .arg(qRound(position.x))
        .arg(position.y)
        .arg(position.z)
        .arg(count)
        .toUtf8();
}

glm::vec3 pointOf(const QJsonValue& value)
{
    return {value[0].toDouble(), value[1].toDouble(), value[2].toDouble()};
}

/// Of those on the ground floor.
glm::vec3 roomNearest(const QJsonArray& rooms, glm::vec3 point)
{
    glm::vec3 nearest(1e6F);
    for (const auto& entry : rooms) {
        const QJsonObject room = entry.toObject();
        const glm::vec3 center = pointOf(room["center"]);
        if (room["floor"].toInt() == 0 && glm::distance(center, point) < glm::distance(nearest, point))
            nearest = center;
    }
    return nearest;
}

} // namespace

SampleTour::SampleTour(int npcs)
{
    const TestProject project = TestProject::copyOfSample("three-keys");
    QByteArray level = withWholeCity(project.read("levels/main.level.yaml"));
    project.write("levels/main.level.yaml", level);
    const QJsonObject city = runProgram("skerry", {"city", project.folder(), "--json"}).json();
    const glm::vec3 street = pointOf(city["street"]);

    // In eighths: two in the village, four in the street and two in the forest.
    for (const auto& [place, archetype] : {std::pair(glm::vec3(0, 3, 14), "villager"),
                                           {{0, 3, 14}, "farmer"},
                                           {street, "ghoul"},
                                           {street, "imp"},
                                           {street, "brute"},
                                           {street, "stalker"},
                                           {{-36, 4, 2}, "ghoul"},
                                           {{-36, 4, 2}, "imp"}})
        level += crowdAt(place, archetype, npcs / 8);
    project.write("levels/main.level.yaml", level);

    m_world.emplace(project.playable(), testRegistry().runtime, 7);
    m_world->tick({{}, {{"set_invulnerable", m_world->player()->id, {}, "true"}}});
    for (int i = 0; i < 10 * ticksPerSecond && std::ssize(m_world->actors()) <= npcs; ++i)
        m_world->tick({});
    m_legs = {walk({0, 3, 46}, {0, 3, 12}),
              walk(cityGate, street),
              walk(street, roomNearest(city["rooms"].toArray(), street + glm::vec3(25, 0, 25))),
              {{{-60, 40, 75}, {60, 60, 85}}, cityCenter}};
}

SampleTour::Leg SampleTour::walk(glm::vec3 from, glm::vec3 to) const
{
    const Path path = PathFinder(m_world->playable().navMesh, PathFinder::mostNodes).findPath(from, to);
    if (!path.isComplete)
        throw std::runtime_error("The tour has no way to one of its stops.");
    const Leg whole{path.points};
    Leg leg;
    for (int back = std::min(static_cast<int>(whole.length()), static_cast<int>(metresPerLeg)); back >= 0; --back)
        leg.points.push_back(whole.at(whole.length() - static_cast<float>(back)));
    return leg;
}

float SampleTour::Leg::length() const
{
    return Path{points}.length();
}

/// Past its end it goes straight on.
glm::vec3 SampleTour::Leg::at(float metres) const
{
    size_t i = 1;
    for (; i + 1 < points.size() && metres > glm::distance(points[i - 1], points[i]); ++i)
        metres -= glm::distance(points[i - 1], points[i]);
    return points[i - 1] + directionOf(points[i] - points[i - 1]) * metres;
}

std::pair<const SampleTour::Leg&, float> SampleTour::progress() const
{
    const int ticks = std::max(m_ticks - 1, 0);
    const Leg& leg = m_legs.at(ticks / ticksPerLeg);
    return {leg, leg.length() * static_cast<float>(ticks % ticksPerLeg) / ticksPerLeg};
}

Camera SampleTour::camera() const
{
    const auto [leg, metres] = progress();
    return Camera::lookingAt(leg.at(metres) + up * eyeHeight, leg.target.value_or(leg.at(metres + 4) + up * eyeHeight));
}

void SampleTour::tick()
{
    ++m_ticks;
    const auto [leg, metres] = progress();
    m_world->tick(leg.target ? TickInput() : TickInput{{}, {{"teleport", m_world->player()->id, leg.at(metres)}}});
}

int SampleTour::charactersInSight() const
{
    const Frame frame(camera(), {16, 9});
    const glm::vec3 eye = frame.camera().position;
    return static_cast<int>(std::ranges::count_if(m_world->actors(), [&](const Actor& actor) {
        const glm::vec3 chest = actor.chest();
        return actor.isAlive() && actor.role != Role::Player && frame.isInView({chest, chest}) &&
               !m_world->collision().raycast({eye, directionOf(chest - eye)}, glm::distance(eye, chest));
    }));
}

} // namespace skerry
