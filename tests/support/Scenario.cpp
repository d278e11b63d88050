#include "tests/support/Scenario.h"

namespace skerry {

namespace {

TestProject scenarioProject(const QString& entities, const QMap<QString, QByteArray>& files)
{
    TestProject project(entities +
                        (entities.contains("start:") ? "" : "\nstart: {position: [38, 0, 38], player_start: {}}"));
    for (const auto& [path, bytes] : files.asKeyValueRange())
        project.write(path, bytes);
    return project;
}

} // namespace

Scenario::Scenario(const TestProject& project, uint64_t seed)
    : m_level(project.playable()), m_world(m_level, testRegistry().runtime, seed)
{}

Scenario::Scenario(const QString& entities, const QMap<QString, QByteArray>& files)
    : Scenario(scenarioProject(entities, files))
{}

Actor& Scenario::actor(const QString& entity)
{
    for (Actor& actor : m_world.actors()) {
        if (m_world.sourceOf(actor).text() == entity)
            return actor;
    }
    throw std::runtime_error("There is no character of " + entity.toStdString());
}

void Scenario::tick(const TickInput& input)
{
    m_world.tick(input);
    for (const Event& event : m_world.events())
        ++heard[event.name];
    std::ranges::copy(m_world.decisions(), std::back_inserter(decisions));
}

bool Scenario::runUntil(float seconds, const std::function<bool()>& condition)
{
    for (int count = 0; count < ticksIn(seconds); ++count) {
        tick({});
        if (condition())
            return true;
    }
    return false;
}

QStringList Scenario::decisionsOf(const QString& entity)
{
    QStringList found;
    for (const Decision& decision : decisions) {
        if (decision.actor == actor(entity).id)
            found.append(decision.choice + ':' + decision.cause);
    }
    return found;
}

bool Scenario::restoresAlike(float seconds)
{
    World restored(m_level, testRegistry().runtime, 99);
    restored.restore(m_world.snapshot());
    return !runUntil(seconds, [&] {
        restored.tick({});
        return restored.hash() != m_world.hash();
    });
}

} // namespace skerry
