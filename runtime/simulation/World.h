#pragma once

#include "runtime/core/Random.h"
#include "runtime/navigation/PathFinder.h"
#include "runtime/simulation/Actor.h"
#include "runtime/simulation/AimCamera.h"
#include "runtime/simulation/Breed.h"
#include "runtime/simulation/Decision.h"
#include "runtime/simulation/ItemCatalog.h"
#include "runtime/simulation/PlayableLevel.h"

#include <deque>
#include <span>

namespace skerry {

enum class Outcome : uint8_t { Playing, Won, Died };

/// "playing", "won" or "died".
QString outcomeName(Outcome outcome);

/// Written state, with the bulk data that it shares.
struct FrozenState {
    QByteArray bytes;
    SharedValues shared{};
};

/// All of a world's state at the end of a tick. It fits any world of the same level and build.
struct Snapshot {
    FrozenState now;
    std::shared_ptr<const FrozenState> start; ///< What a restart goes back to.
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
    Hash hash() const { return hashOf(saveState().bytes, m_startHash); }

    /// Back to the start, but for the count of ticks and what has been tuned.
    void restart();

    /// Makes the end of this tick the start that restart() goes back to.
    void markStart() { m_isMarkingStart = true; }

    /// Scenery, collision and the navmesh's tiles follow. The navmesh's settings do not.
    void tune(const Tuning& tuning);

    /// Carries out a command at once, as a level's rules do. One that nobody has registered does nothing.
    void run(const Command& command);

    /// Swaps a piece of scenery for a later form of it. `changed` is where they differ, if not all over.
    void setScenery(const EntityId& entity, const QString& component, const std::shared_ptr<const Scenery>& scenery,
                    const std::optional<Bounds>& changed = {});

    /// Where scenery that shapes paths has changed in this tick. The navmesh follows some ticks later.
    const std::vector<Bounds>& changedRegions() const { return m_changedRegions; }

    /// Rises whenever any scenery is swapped. It is not state: compare it only within one tick, or for a cache.
    int sceneryChanges() const { return m_sceneryChanges; }

    /// Offers damage to every system that has something destructible.
    void strike(const Blow& blow);

    /// By its own flag and its ancestors'. Scenery and placed characters follow by themselves; systems must ask.
    bool isEnabled(const EntityId& entity) const;
    void setEnabled(const EntityId& entity, bool isOn);

    const RuntimeRegistry& registry() const { return m_registry; }

    const PlayableLevel& playable() const { return m_playable; }
    const Level& level() const { return m_playable.level; }
    const AssetStore& assets() const { return *m_playable.assets; }
    const CollisionWorld& collision() const { return *m_collision; }
    /// It lasts until the end of the tick.
    const PathFinder& paths(SizeClass size = {}) const { return m_paths[static_cast<size_t>(size)]; }
    /// For LiveNavMesh.
    void setNavMesh(const std::shared_ptr<const NavMesh>& navMesh);

    int ticks() const { return m_state.ticks; }
    const Actions& actions() const { return m_actions; }
    /// Held in this tick, and not in the one before.
    bool pressed(Button button) const { return m_actions.buttons.has(button) && !m_state.heldBefore.has(button); }
    Random& random() { return m_state.random; }

    Outcome outcome() const { return m_state.outcome; }
    /// Only the first ending counts.
    void end(Outcome outcome, const AssetPath& sound);

    const AimCamera& camera() const { return m_state.camera; }
    void moveCamera(const AimCamera& camera) { m_state.camera = camera; }
    Camera cameraBetweenTicks(float blend, const ViewOptions& options = {}) const;

    const Focus& focus() const { return m_state.focus; }
    void setFocus(const Focus& focus) { m_state.focus = focus; }

    /// Shows a prompt if the player is within reach and sees the place, and says whether Use was pressed for it. The
    /// first offer of a tick counts.
    bool offerUse(glm::vec3 position, float reach, const QString& prompt);
    const QString& usePrompt() const { return m_usePrompt; }

    const ItemCatalog& items() const { return m_items; }

    /// In id order.
    const std::vector<LooseItem>& looseItems() const { return m_state.looseItems; }
    std::vector<LooseItem>& looseItems() { return m_state.looseItems; }

    /// It falls to the ground by itself. An amount of 0 is the item's own.
    LooseItem& dropItem(ItemId item, glm::vec3 position, float amount = 0);
    void dropLoot(const AssetPath& table, glm::vec3 position);

    /// Those of the latest tick.
    const std::vector<Event>& events() const { return m_events; }
    void announce(Event event) { m_events.push_back(std::move(event)); }

    /// Those of the latest tick, by every mind.
    const std::vector<Decision>& decisions() const { return m_decisions; }
    void announceDecision(Decision decision) { m_decisions.push_back(std::move(decision)); }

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
        return addTraits(placed.id, [id = placed.id](const World& world) {
            return world.level().entities[id].template get<T>().traits();
        });
    }

    /// `read` is called again whenever the level is tuned.
    TraitsId addTraits(const EntityId& source, const std::function<CharacterTraits(const World&)>& read)
    {
        m_traits.push_back({source, read, read(*this)});
        return static_cast<TraitsId>(m_traits.size() - 1);
    }

    /// At any time; the same breed gives the same traits.
    TraitsId traitsFor(const Breed& breed);

    const CharacterTraits& traitsOf(TraitsId id) const { return m_traits[static_cast<size_t>(id)].traits; }
    const CharacterTraits& traitsOf(const Actor& actor) const { return traitsOf(actor.traits); }

    /// The entity that an actor was placed as, or spawned by.
    const EntityId& sourceOf(const Actor& actor) const { return m_traits[static_cast<size_t>(actor.traits)].entity; }

    Actor& addActor(TraitsId traits, glm::vec3 position, float yaw);
    void removeActors(const std::function<bool(const Actor&)>& isGone);
    void place(Actor& actor, glm::vec3 position) const;

    /// There is one player at most: the one before becomes an ally.
    void setRole(Actor& actor, Role role);
    /// What it wears stops a share, and armour takes the rest first. With no attacker it is the level's, and all
    /// counts.
    void damage(Actor& target, float amount, ActorId attacker);

    /// By name.
    const QMap<QString, System*>& systems() const { return m_systemsByName; }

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

        Buttons heldBefore;
        Focus focus;
        uint32_t lastLooseId = 0;
        std::vector<LooseItem> looseItems;
        std::vector<EntityId> disabled; ///< In order.
        std::vector<Tuning> tunings;
        std::vector<Breed> breeds;

        void fields(auto& archive)
        {
            archive(ticks, random, outcome, camera, previousCamera, lastActorId, actors, heldBefore, focus, lastLooseId,
                    looseItems, disabled, tunings, breeds);
        }
    };

    struct TraitsSource {
        EntityId entity;
        std::function<CharacterTraits(const World&)> read;
        CharacterTraits traits;
    };

    void addPlacedCharacters();
    void addBreed(const Breed& breed);
    void restoreBreeds();
    void applyTunings();
    void stowDisabledScenery();
    void takeStart();
    FrozenState saveState() const;
    void restoreState(const FrozenState& frozen);

    RuntimeRegistry m_registry;
    PlayableLevel m_playable;
    Level m_untuned;
    std::vector<Tuning> m_appliedTunings;
    std::optional<CollisionWorld> m_collision;
    std::vector<PathFinder> m_paths; ///< By size.
    std::deque<TraitsSource> m_traits;
    std::vector<std::pair<Breed, TraitsId>> m_breedTraits;
    std::vector<std::unique_ptr<System>> m_systems;
    QMap<QString, System*> m_systemsByName;
    ItemCatalog m_items;
    QMap<EntityId, Stage::Pieces> m_stowedScenery; ///< Of disabled entities.
    std::vector<EntityId> m_stowedFor;
    std::vector<Bounds> m_changedRegions;
    ptrdiff_t m_followedRegions = 0;
    int m_sceneryChanges = 0;
    QString m_usePrompt;
    std::shared_ptr<const FrozenState> m_start;
    Hash m_startHash{};
    bool m_isMarkingStart = false;

    State m_state;
    Actions m_actions;
    std::vector<Event> m_events;
    std::vector<Decision> m_decisions;
};

} // namespace skerry
