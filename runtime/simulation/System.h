#pragma once

#include "runtime/simulation/Input.h"

#include <QJsonObject>

namespace skerry {

class World;

/// Systems run by phase, then by name.
enum class Phase : uint8_t { Decide, Act, Move, Touch, Judge, Settle };

/// Damage that is dealt to scenery.
struct Blow {
    glm::vec3 point{};     ///< On the surface that was hit, or the middle of a blast.
    glm::vec3 direction{}; ///< Into that surface; zero for a blast.
    float amount = 0;
    float radius = 0; ///< Of a blast, whose amount falls evenly from its middle to its rim.
    ActorId attacker = ActorId::None;
};

/// One part of the rules. Its constructor reads the level; whatever changes after that must be in its state.
class System {
public:
    virtual ~System() = default;

    virtual void tick(World& world) = 0;
    /// Properties have been tuned: read again whatever the constructor read. The set of components is the same.
    virtual void readLevel(const World& /*world*/) {}

    /// Whether it ticks while a focus has paused the world.
    virtual bool runsWhilePaused() const { return false; }

    virtual void receive(World& /*world*/, const Blow& /*blow*/) {}

    /// For saved games: named fields, by entity id, that outlast this build and an update of the level.
    virtual QJsonObject progress(const World& /*world*/) const { return {}; }
    /// Takes progress into a world that has just been made. False if it no longer fits the level.
    virtual bool resume(World& /*world*/, const QJsonObject& /*progress*/) { return true; }

    /// For a bot, while this system has the focus: adds the input of a tick that leads toward a win.
    virtual void autoplay(const World& /*world*/, TickInput& /*input*/) const {}

    /// What it knows of one character, for a person to read.
    virtual QJsonObject inspect(const World& /*world*/, ActorId /*actor*/) const { return {}; }

    /// Every system's state has been replaced, or the level tuned: bring caches, such as scenery, into step.
    virtual void restored(World& /*world*/) {}

    virtual void save(ByteWriter& /*writer*/) const {}
    virtual void restore(ByteReader& /*reader*/) {}
};

/// `State` lists its fields once, for snapshot, restore and hash alike.
template <typename State>
class SystemWithState : public System {
public:
    const State& state() const { return m_state; }

    void save(ByteWriter& writer) const final { writer(m_state); }
    void restore(ByteReader& reader) final { reader(m_state); }

protected:
    State& mutableState() { return m_state; }

private:
    State m_state{};
};

} // namespace skerry
