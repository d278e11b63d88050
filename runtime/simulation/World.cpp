#include "runtime/simulation/World.h"

#include "runtime/simulation/Archetype.h"
#include "runtime/simulation/Gearing.h"
#include "runtime/simulation/LiveNavMesh.h"

#include <algorithm>

namespace skerry {

QString outcomeName(Outcome outcome)
{
    return QStringList{"playing", "won", "died"}.at(static_cast<int>(outcome));
}

World::World(PlayableLevel level, const RuntimeRegistry& registry, uint64_t seed)
    : m_registry(registry), m_playable(std::move(level)), m_untuned(withArchetypes(m_playable.level, assets())),
      m_collision(m_playable.stage.solids()), m_items(assets())
{
    m_playable.level = m_untuned;
    setNavMesh(m_playable.navMesh);
    m_state.random = Random(seed);
    addPlacedCharacters();
    for (const auto& [phaseAndName, makeSystem] : registry.systems.asKeyValueRange()) {
        m_systems.push_back(makeSystem(*this));
        m_systemsByName.insert(phaseAndName.second, m_systems.back().get());
    }
    for (const auto& [id, entity] : m_untuned.entities.asKeyValueRange()) {
        if (entity.placement.value(QStringLiteral("enabled"), true) == Value(false))
            setEnabled(id, false);
    }
    m_systemsByName.insert(LiveNavMesh::name, m_systems.emplace_back(std::make_unique<LiveNavMesh>(*this)).get());
    m_changedRegions.clear();
    m_state.previousCamera = m_state.camera;
    takeStart();
}

void World::setNavMesh(const std::shared_ptr<const NavMesh>& navMesh)
{
    if (navMesh == m_playable.navMesh && !m_paths.empty())
        return;
    m_playable.navMesh = navMesh;
    m_paths.clear();
    for (size_t size = 0; size < navMesh->tiles().sizes.size(); ++size)
        m_paths.emplace_back(navMesh, PathFinder::mostNodes, static_cast<SizeClass>(size));
}

void World::takeStart()
{
    m_start = std::make_shared<const FrozenState>(saveState());
    m_startHash = hashBytes(m_start->bytes);
}

void World::run(const Command& command)
{
    if (const auto handler = m_registry.commands.constFind(command.name); handler != m_registry.commands.cend())
        (*handler)(*this, command);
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
    m_usePrompt.clear();
    // What has changed between two ticks is still to be followed.
    m_changedRegions.erase(m_changedRegions.begin(), m_changedRegions.begin() + std::exchange(m_followedRegions, 0));
    m_decisions.clear();
    for (const Command& command : input.commands)
        run(command);

    m_state.previousCamera = m_state.camera;
    for (Actor& actor : m_state.actors) {
        actor.previousPosition = actor.position();
        actor.previousYaw = actor.yaw;
        actor.isMovedByCrowd = false;
    }
    const bool isPaused = focus().pausesWorld;
    for (const auto& system : m_systems) {
        if (!isPaused || system->runsWhilePaused())
            system->tick(*this);
    }
    m_followedRegions = std::ssize(m_changedRegions);
    m_state.heldBefore = m_actions.buttons;
    ++m_state.ticks;
    if (std::exchange(m_isMarkingStart, false))
        takeStart();
}

Snapshot World::snapshot() const
{
    return {saveState(), m_start};
}

void World::restore(const Snapshot& snapshot)
{
    m_start = snapshot.start;
    m_startHash = hashBytes(m_start->bytes);
    restoreState(snapshot.now);
}

FrozenState World::saveState() const
{
    ByteWriter writer;
    writer(m_state);
    for (const auto& system : m_systems)
        system->save(writer);
    return {writer.bytes(), writer.shared()};
}

void World::restoreState(const FrozenState& frozen)
{
    ByteReader reader(frozen.bytes, frozen.shared);
    reader(m_state);
    for (const auto& system : m_systems)
        system->restore(reader);
    m_events.clear();
    m_decisions.clear();
    restoreBreeds();
    applyTunings();
    stowDisabledScenery();
    for (const auto& system : m_systems)
        system->restored(*this);
    // The navmesh has been restored with the scenery.
    m_changedRegions.clear();
    m_followedRegions = 0;
}

void World::restart()
{
    const int ticksSoFar = m_state.ticks;
    const std::vector<Tuning> tunings = m_appliedTunings;
    restoreState(*m_start);
    m_state.ticks = ticksSoFar;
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

bool World::offerUse(glm::vec3 position, float reach, const QString& prompt)
{
    const Actor* user = player();
    if (!m_usePrompt.isEmpty() || focus() || !user || !user->isAlive())
        return false;
    // Short of the place, which may lie on or in what is used.
    constexpr float thickness = 0.6F;
    const float distance = glm::distance(user->chest(), position);
    if (distance > reach ||
        (distance > thickness && collision().raycast({user->chest(), directionOf(position - user->chest())},
                                                     distance - thickness, Block::Sight)))
        return false;
    m_usePrompt = prompt;
    return pressed(Button::Use);
}

LooseItem& World::dropItem(ItemId item, glm::vec3 position, float amount)
{
    return m_state.looseItems.emplace_back(LooseItem{LooseId{++m_state.lastLooseId}, item, amount, position});
}

void World::dropLoot(const AssetPath& table, glm::vec3 position)
{
    const auto loot = table.isEmpty() ? nullptr : assets().findTable<LootTable>(table);
    for (const LootEntry& entry : loot ? loot->roll(random()) : std::vector<LootEntry>()) {
        const glm::vec3 aside = position + random().inDisc(0.6F);
        dropItem(itemIdOf(entry.item),
                 collision().isClearBetween(position + up * 0.3F, aside + up * 0.3F) ? aside : position, entry.amount);
    }
}

Camera World::cameraBetweenTicks(float blend, const ViewOptions& options) const
{
    const AimCamera& from = m_state.previousCamera;
    const AimCamera& to = m_state.camera;
    const glm::vec3 bob = options.hasHeadBob ? glm::mix(from.bob, to.bob, blend) : glm::vec3(0);
    return {glm::mix(from.position, to.position, blend) + bob, from.yaw + wrapAngle(to.yaw - from.yaw) * blend,
            glm::mix(from.pitch, to.pitch, blend),
            2 * std::atan(std::tan(options.fieldOfView / 2) / glm::mix(from.zoom, to.zoom, blend))};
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
    actor.armour = start.armour;
    for (const StartingItem& given : start.gear)
        giveItem(*this, actor, itemIdOf(given.item), given.amount);
    actor.health = mostHealth(*this, actor);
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
    float absorbed = 0;
    if (attacker != ActorId::None) {
        amount *= 1 - target.gear.effects.protection;
        absorbed = std::min(amount, target.armour);
    }
    target.armour -= absorbed;
    const float dealt = std::min(amount - absorbed, target.health);
    target.health -= dealt;
    target.lastAttacker = attacker;
    target.hurtTicks = flinchTicks;
    Event event{.name = events::hit,
                .actor = target.id,
                .position = target.chest(),
                .sound = traitsOf(target).hurtSound,
                .amount = dealt + absorbed,
                .entity = sourceOf(target),
                .other = attacker};
    announce(event);
    if (target.health > 0)
        return;
    event.name = events::died;
    event.sound = traitsOf(target).deathSound;
    announce(event);
}

} // namespace skerry
