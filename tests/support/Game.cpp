#include "tests/support/Game.h"

namespace skerry {

namespace {

PlayableLevel playableWith(const TestProject& project, const QMap<QString, QByteArray>& files)
{
    for (const auto& [path, bytes] : files.asKeyValueRange())
        project.write(path, bytes);
    return project.playable();
}

} // namespace

Game::Game(const QString& entities, const QMap<QString, QByteArray>& files, const RuntimeRegistry& registry)
    : m_project(entities), m_world(playableWith(m_project, files), registry, 1)
{}

Actor& Game::actor(const QString& id)
{
    const auto actors = m_world.actors();
    const auto found =
        std::ranges::find(actors, EntityId(id), [this](const Actor& one) { return m_world.sourceOf(one); });
    if (found == actors.end())
        throw std::runtime_error("No character is left of " + id.toStdString());
    return *found;
}

void Game::run(float seconds, const Actions& actions)
{
    for (int count = 0; count < ticksIn(seconds); ++count)
        step(actions);
}

void Game::lookAt(glm::vec3 point, Buttons held)
{
    // Turning moves an orbiting camera, so it takes several goes.
    for (int go = 0; go < 20; ++go) {
        const AimCamera& camera = m_world.camera();
        const glm::vec3 way = directionOf(point - camera.position);
        const glm::vec2 turn(wrapAngle(camera.yaw - yawOf(way)), std::asin(way.y) - camera.pitch);
        step({.look = glm::round(turn * camera.zoom / Actions::radiansPerLookStep), .buttons = held});
    }
}

void Game::tick(const TickInput& input)
{
    m_world.tick(input);
    for (const Event& event : m_world.events()) {
        ++heard[event.name];
        if (!event.message.isEmpty())
            messages.append(event.message);
    }
}

} // namespace skerry
