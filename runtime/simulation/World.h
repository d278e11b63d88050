#pragma once

#include "runtime/core/Random.h"
#include "runtime/navigation/PathFinder.h"
#include "runtime/simulation/Actor.h"
#include "runtime/simulation/PlayableLevel.h"

#include <span>

namespace skerry {

enum class Outcome : uint8_t { Playing, Won, Died };

/// "playing", "won" or "died".
QString outcomeName(Outcome outcome);

/// The camera that movement and aim are relative to. It is state, since it affects play.
struct AimCamera {
    glm::vec3 position{};
    float yaw = 0;
    float pitch = 0;

    void fields(auto& archive) { archive(position, yaw, pitch); }
};

/// All of a world's state at the end of a tick. It fits any world of the same level and build.
struct Snapshot {
    QByteArray bytes;
};

/// One run of a level: a function of the level, the seed, and the input of each tick.
class World {
public:
    World(PlayableLevel level, const RuntimeRegistry& registry, uint64_t seed);

    void tick(const TickInput& input);

    Snapshot snapshot() const;
    void restore(const Snapshot& snapshot);
    Hash hash() const { return hashBytes(snapshot().bytes); }

    /// Back to the start, but for the count of ticks.
    void restart();

    const PlayableLevel& playable() const { return m_playable; }
    const Level& level() const { return m_playable.level; }
    const AssetStore& assets() const { return *m_playable.assets; }
    const CollisionWorld& collision() const { return m_collision; }
    const PathFinder& paths() const { return m_paths; }

    int ticks() const { return m_state.ticks; }
    const Actions& actions() const { return m_actions; }
    Random& random() { return m_state.random; }

    Outcome outcome() const { return m_state.outcome; }
    /// Only the first ending counts.
    void end(Outcome outcome, const AssetPath& sound);

    const AimCamera& camera() const { return m_state.camera; }
    void moveCamera(const AimCamera& camera) { m_state.camera = camera; }
    Camera cameraBetweenTicks(float blend) const;

    /// Those of the latest tick.
    const std::vector<Event>& events() const { return m_events; }
    void announce(Event event) { m_events.push_back(std::move(event)); }

    /// In id order. Adding or removing an actor ends the life of references to the others.
    std::span<Actor> actors() { return m_state.actors; }
    std::span<const Actor> actors() const { return m_state.actors; }
    const Actor* find(ActorId id) const;
    Actor* find(ActorId id) { return const_cast<Actor*>(std::as_const(*this).find(id)); }
    const Actor* player() const;
    Actor* player() { return const_cast<Actor*>(std::as_const(*this).player()); }

    /// Only while the world is being made: traits are part of the level, not of the state.
    TraitsId addTraits(const CharacterTraits& traits);
    const CharacterTraits& traitsOf(const Actor& actor) const { return m_traits[static_cast<size_t>(actor.traits)]; }

    Actor& addActor(TraitsId traits, glm::vec3 position, float yaw);
    void removeActors(const std::function<bool(const Actor&)>& isGone);
    void place(Actor& actor, glm::vec3 position) const;

    /// There is one player at most: the one before becomes an ally.
    void setRole(Actor& actor, Role role);
    void damage(Actor& target, float amount, ActorId attacker);

    template <typename T>
    const T& system() const
    {
        return static_cast<const T&>(*m_systemsByName.value(T::name));
    }

private:
    struct State {
        int ticks = 0;
        Random random;
        Outcome outcome = Outcome::Playing;
        AimCamera camera;
        AimCamera previousCamera;
        uint32_t lastActorId = 0;
        std::vector<Actor> actors;

        void fields(auto& archive) { archive(ticks, random, outcome, camera, previousCamera, lastActorId, actors); }
    };

    void addPlacedCharacters();

    PlayableLevel m_playable;
    decltype(RuntimeRegistry::commands) m_commands;
    CollisionWorld m_collision;
    PathFinder m_paths;
    std::vector<CharacterTraits> m_traits;
    std::vector<std::unique_ptr<System>> m_systems;
    QMap<QString, const System*> m_systemsByName;
    Snapshot m_start;

    State m_state;
    Actions m_actions;
    std::vector<Event> m_events;
};

} // namespace skerry
