#include "runtime/simulation/World.h"

#include <algorithm>

namespace skerry {

namespace {

constexpr int nodesPerSearch = 2048;

} // namespace

QString outcomeName(Outcome outcome)
{
    return QStringList{"playing", "won", "died"}.at(static_cast<int>(outcome));
}

World::World(PlayableLevel level, const RuntimeRegistry& registry, uint64_t seed)
    : m_registry(registry), m_playable(std::move(level)), m_untuned(m_playable.level),
      m_collision(m_playable.stage.solids()), m_paths(m_playable.navMesh, nodesPerSearch)
{
    m_state.random = Random(seed);
    addPlacedCharacters();
    for (const auto& [phaseAndName, makeSystem] : registry.systems.asKeyValueRange()) {
        m_systems.push_back(makeSystem(*this));
        m_systemsByName.insert(phaseAndName.second, m_systems.back().get());
    }
    m_state.previousCamera = m_state.camera;
    m_start = saveState();
    m_startHash = hashBytes(m_start);
}

void World::addPlacedCharacters()
{
    const auto playerEntity = findPlayerEntity(level());
    for (const auto& start : level().all<PlayerStart>()) {
        if (start.id == playerEntity)
            addActor(addTraits(start), start.position(), start.yaw());
    }
    for (const auto& character : level().all<PlacedCharacter>())
        addActor(addTraits(character), character.position(), character.yaw());
}

void World::tick(const TickInput& input)
{
    m_events.clear();
    m_actions = input.actions;
    for (const Command& command : input.commands) {
        if (const auto handler = m_registry.commands.constFind(command.name); handler != m_registry.commands.cend())
            (*handler)(*this, command);
    }

    m_state.previousCamera = m_state.camera;
    for (Actor& actor : m_state.actors) {
        actor.previousPosition = actor.position();
        actor.previousYaw = actor.yaw;
    }
    for (const auto& system : m_systems)
        system->tick(*this);
    ++m_state.ticks;
    if (std::exchange(m_isMarkingStart, false)) {
        m_start = saveState();
        m_startHash = hashBytes(m_start);
    }
}

Snapshot World::snapshot() const
{
    return {saveState(), m_start};
}

void World::restore(const Snapshot& snapshot)
{
    m_start = snapshot.start;
    m_startHash = hashBytes(m_start);
    restoreState(snapshot.bytes);
    applyTunings();
}

QByteArray World::saveState() const
{
    ByteWriter writer;
    writer(m_state);
    for (const auto& system : m_systems)
        system->save(writer);
    return writer.bytes();
}

void World::restoreState(const QByteArray& bytes)
{
    ByteReader reader(bytes);
    reader(m_state);
    for (const auto& system : m_systems)
        system->restore(reader);
    m_events.clear();
}

void World::restart()
{
    const int ticksSoFar = m_state.ticks;
    restoreState(m_start);
    m_state.ticks = ticksSoFar;
    const std::vector<Tuning> tunings = m_appliedTunings;
    applyTunings();
    for (const Tuning& tuning : tunings)
        tune(tuning);
    announce({events::restarted});
}

void World::end(Outcome outcome, const AssetPath& sound)
{
    if (m_state.outcome != Outcome::Playing)
        return;
    m_state.outcome = outcome;
    announce({events::ended, ActorId::None, m_state.camera.position, sound});
}

Camera World::cameraBetweenTicks(float blend) const
{
    const AimCamera& from = m_state.previousCamera;
    const AimCamera& to = m_state.camera;
    return {glm::mix(from.position, to.position, blend), from.yaw + wrapAngle(to.yaw - from.yaw) * blend,
            glm::mix(from.pitch, to.pitch, blend)};
}

const Actor* World::find(ActorId id) const
{
    const auto found = std::ranges::lower_bound(m_state.actors, id, {}, &Actor::id);
    return found != m_state.actors.end() && found->id == id ? &*found : nullptr;
}

const Actor* World::player() const
{
    const auto found = std::ranges::find(m_state.actors, Role::Player, &Actor::role);
    return found != m_state.actors.end() ? &*found : nullptr;
}

Actor& World::addActor(TraitsId traits, glm::vec3 position, float yaw)
{
    Actor actor{ActorId{++m_state.lastActorId}, traits};
    const CharacterTraits& start = traitsOf(actor);
    actor.role = start.role == Role::Player && player() ? Role::Ally : start.role;
    actor.health = start.health;
    actor.body.shape = start.capsule();
    actor.yaw = actor.previousYaw = yaw;
    place(actor, position);
    return m_state.actors.emplace_back(actor);
}

void World::removeActors(const std::function<bool(const Actor&)>& isGone)
{
    std::erase_if(m_state.actors, isGone);
}

void World::place(Actor& actor, glm::vec3 position) const
{
    actor.body = {actor.body.shape, collision().unbury(position)};
    actor.previousPosition = actor.position();
}

void World::setRole(Actor& actor, Role role)
{
    if (actor.role == role)
        return;
    if (Actor* previous = player(); previous && role == Role::Player)
        setRole(*previous, Role::Ally);
    actor.role = role;
    actor.isDormant = false;
    actor.intent = {};
    actor.lastAttacker = ActorId::None;
    announce({events::roleChanged, actor.id, actor.position()});
}

void World::damage(Actor& target, float amount, ActorId attacker)
{
    // Nothing saves a character from the level itself, or it would fall for ever.
    if (!target.isAlive() || (target.isInvulnerable && attacker != ActorId::None))
        return;
    const float dealt = std::min(amount, target.health);
    target.health -= dealt;
    target.lastAttacker = attacker;
    target.hurtTicks = flinchTicks;
    announce({events::hit, target.id, target.chest(), traitsOf(target).hurtSound, {}, dealt});
    if (target.health <= 0)
        announce({events::died, target.id, target.chest(), traitsOf(target).deathSound});
}

} // namespace skerry
