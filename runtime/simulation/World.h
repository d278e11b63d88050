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
    QByteArray start; ///< What a restart goes back to; shared between snapshots.
};

/// The set fields of one component, as YAML, in place of those that the level has.
struct Tuning {
    EntityId entity;
    QString component;
    QString text;

    bool operator==(const Tuning&) const = default;
    void fields(auto& archive) { archive(entity, component, text); }
};

/// One run of a level: a function of the level, the seed, and the input of each tick.
class World {
public:
    World(PlayableLevel level, const RuntimeRegistry& registry, uint64_t seed);

    void tick(const TickInput& input);

    Snapshot snapshot() const;
    void restore(const Snapshot& snapshot);
    Hash hash() const { return hashOf(saveState(), m_startHash); }

    /// Back to the start, but for the count of ticks and what has been tuned.
    void restart();

    /// Makes the end of this tick the start that restart() goes back to.
    void markStart() { m_isMarkingStart = true; }

    /// Scenery and collision follow. The navmesh does not.
    void tune(const Tuning& tuning);

    const RuntimeRegistry& registry() const { return m_registry; }

    const PlayableLevel& playable() const { return m_playable; }
    const Level& level() const { return m_playable.level; }
    const AssetStore& assets() const { return *m_playable.assets; }
    const CollisionWorld& collision() const { return *m_collision; }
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
    template <typename T>
    TraitsId addTraits(const Placed<T>& placed)
    {
        m_traits.push_back(
            {placed.id, [](const Entity& entity) { return entity.get<T>().traits(); }, placed.component.traits()});
        return static_cast<TraitsId>(m_traits.size() - 1);
    }

    const CharacterTraits& traitsOf(const Actor& actor) const
    {
        return m_traits[static_cast<size_t>(actor.traits)].traits;
    }

    /// The entity that an actor was placed as, or spawned by.
    const EntityId& sourceOf(const Actor& actor) const { return m_traits[static_cast<size_t>(actor.traits)].entity; }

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

    template <typename T>
    T& system()
    {
        return static_cast<T&>(*m_systemsByName.value(T::name));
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

        std::vector<Tuning> tunings;

        void fields(auto& archive)
        {
            archive(ticks, random, outcome, camera, previousCamera, lastActorId, actors, tunings);
        }
    };

    struct TraitsSource {
        EntityId entity;
        CharacterTraits (*read)(const Entity&);
        CharacterTraits traits;
    };

    void addPlacedCharacters();
    void applyTunings();
    QByteArray saveState() const;
    void restoreState(const QByteArray& bytes);

    RuntimeRegistry m_registry;
    PlayableLevel m_playable;
    Level m_untuned;
    std::vector<Tuning> m_appliedTunings;
    std::optional<CollisionWorld> m_collision;
    PathFinder m_paths;
    std::vector<TraitsSource> m_traits;
    std::vector<std::unique_ptr<System>> m_systems;
    QMap<QString, System*> m_systemsByName;
    QByteArray m_start;
    Hash m_startHash{};
    bool m_isMarkingStart = false;

    State m_state;
    Actions m_actions;
    std::vector<Event> m_events;
};

} // namespace skerry
