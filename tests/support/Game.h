#pragma once

#include "runtime/simulation/World.h"
#include "tests/support/Testing.h"

namespace skerry {

/// A world on a floor, with the player at the origin facing -Z unless the entities say otherwise.
class Game {
public:
    /// `files` are written into the project first, by their paths.
    explicit Game(const QString& entities, const QMap<QString, QByteArray>& files = {},
                  const RuntimeRegistry& registry = testRegistry().runtime);

    World& operator*() { return m_world; }
    World* operator->() { return &m_world; }
    Actor& player() { return *m_world.player(); }
    Actor& actor(const QString& id);

    void run(float seconds, const Actions& actions = {});
    void step(const Actions& actions = {}) { tick({actions}); }
    void send(const Command& command) { tick({{}, {command}}); }

    /// Turns the camera, through the actions, until its line passes through a point.
    void lookAt(glm::vec3 point, Buttons held = {});

    /// How often each event has been announced.
    QMap<QString, int> heard;
    QStringList messages;

private:
    void tick(const TickInput& input);

    TestProject m_project;
    World m_world;
};

} // namespace skerry
