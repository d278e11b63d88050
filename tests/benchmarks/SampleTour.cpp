#include "tests/benchmarks/SampleTour.h"

#include "tests/support/Testing.h"

namespace skerry {

namespace {

constexpr float eyeHeight = 1.7F;

QByteArray crowdAt(const char* id, glm::vec3 position, int count)
{
    return QString("  %1: {position: [%2, %3, %4], spawn_source: {radius: 9, interval: 0, max_alive: %5, "
                   "notice_radius: 30, forget_radius: 40}}\n")
        .arg(id)
        .arg(position.x)
        .arg(position.y)
        .arg(position.z)
        .arg(count)
        .toUtf8();
}

} // namespace

SampleTour::SampleTour(int npcs)
    : m_stops{{{0, 3, 46}, {0, 4, 20}},    {{0, 3, 30}, {0, 4, 0}},    {{0, 3, 20}, {-30, 4, 10}},
              {{-18, 3, 17}, {-38, 4, 0}}, {{19, 3, 16}, {38, 11, 0}}, {{36, 11, 0}, {0, 4, 20}}}
{
    const TestProject project = TestProject::copyOfSample("three-keys");
    QByteArray level = project.read("levels/main.level.yaml");
    const std::array<std::pair<const char*, glm::vec3>, 3> crowds{
        {{"tour1", {0, 3, 12}}, {"tour2", {-30, 4, 6}}, {"tour3", {0, 7, -28}}}};
    for (const auto& [id, position] : crowds)
        level += crowdAt(id, position, (npcs + 2) / 3);
    project.write("levels/main.level.yaml", level);

    m_world.emplace(project.playable(), testRegistry().runtime, 7);
    m_world->tick({{}, {{"set_invulnerable", m_world->player()->id, {}, "true"}}});
    for (int i = 0; i < 10 * ticksPerSecond && std::ssize(m_world->actors()) <= npcs; ++i)
        m_world->tick({});
}

SampleTour::Stop SampleTour::place() const
{
    const size_t leg = std::min<size_t>(m_ticks / ticksPerLeg, m_stops.size() - 2);
    const float share = static_cast<float>(m_ticks) / ticksPerLeg - static_cast<float>(leg);
    return {glm::mix(m_stops[leg].feet, m_stops[leg + 1].feet, share),
            glm::mix(m_stops[leg].target, m_stops[leg + 1].target, share)};
}

Camera SampleTour::camera() const
{
    return Camera::lookingAt(place().feet + up * eyeHeight, place().target);
}

void SampleTour::tick()
{
    ++m_ticks;
    m_world->tick({{}, {{"teleport", m_world->player()->id, place().feet}}});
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
