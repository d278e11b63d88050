#pragma once

#include "plugins/minds/runtime/Minds.h"
#include "tests/support/Testing.h"

namespace skerry {

/// A world that is watched for what its minds do.
class Scenario {
public:
    explicit Scenario(const TestProject& project, uint64_t seed = 1);

    /// On a floor of 80 m. The player stands far off in a corner, unless the entities have a `start`.
    explicit Scenario(const QString& entities, const QMap<QString, QByteArray>& files = {});

    World& operator*() { return m_world; }
    World* operator->() { return &m_world; }

    /// The first that came of an entity.
    Actor& actor(const QString& entity);
    const Mind& mind(const QString& entity) { return *m_world.system<Minds>().find(actor(entity).id); }
    float distance(const QString& one, const QString& other)
    {
        return glm::distance(actor(one).position(), actor(other).position());
    }
    void teleport(const QString& entity, glm::vec3 to) { send({"teleport", actor(entity).id, to}); }

    void send(const Command& command) { tick({{}, {command}}); }
    void run(float seconds)
    {
        runUntil(seconds, [] { return false; });
    }

    /// False if the time ran out first.
    bool runUntil(float seconds, const std::function<bool()>& condition);

    /// What one character has decided so far, as "choice:cause".
    QStringList decisionsOf(const QString& entity);

    /// Whether a snapshot that is taken now, and restored into a fresh world, runs on the same.
    bool restoresAlike(float seconds);

    std::vector<Decision> decisions;
    QMap<QString, int> heard;

private:
    void tick(const TickInput& input);

    PlayableLevel m_level;
    World m_world;
};

inline int livingOf(Scenario& game, const QString& source)
{
    return static_cast<int>(std::ranges::count_if(
        game->actors(), [&](const Actor& actor) { return actor.isAlive() && game->sourceOf(actor).text() == source; }));
}

inline void killAllOf(Scenario& game, const QString& source)
{
    for (Actor& actor : game->actors()) {
        if (game->sourceOf(actor).text() == source)
            actor.health = 0;
    }
}

} // namespace skerry
