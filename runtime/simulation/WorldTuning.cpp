#include "runtime/scene/FieldsYaml.h"
#include "runtime/simulation/Archetype.h"
#include "runtime/simulation/World.h"

// Properties that are changed while the game runs. The changes are state; the level that they lead to is a cache of it.

namespace skerry {

void World::tune(const Tuning& tuning)
{
    const std::deque<TraitsSource> traitsBefore = m_traits;
    const Level before = level();
    std::erase_if(m_state.tunings,
                  [&](const Tuning& old) { return old.entity == tuning.entity && old.component == tuning.component; });
    m_state.tunings.push_back(tuning);
    applyTunings();
    stowDisabledScenery();
    for (const auto& system : m_systems)
        system->restored(*this);

    for (Actor& actor : m_state.actors) {
        const TraitsSource& old = traitsBefore[static_cast<size_t>(actor.traits)];
        const CharacterTraits& now = traitsOf(actor);
        actor.body.shape = now.capsule();
        actor.isCrouched = false;
        actor.health =
            std::min(now.health + actor.gear.effects.health, actor.health * (now.health / old.traits.health));
        if (now.role != old.traits.role)
            setRole(actor, now.role);
        const Entity entity = level().entities.value(old.entity);
        const glm::vec3 position = level().worldTransform(old.entity)[3];
        if ((entity.has<PlacedCharacter>() || entity.has<PlayerStart>()) &&
            position != glm::vec3(before.worldTransform(old.entity)[3]))
            place(actor, position);
    }
}

void World::applyTunings()
{
    if (std::exchange(m_appliedTunings, m_state.tunings) == m_state.tunings)
        return;
    Level tuned = m_untuned;
    for (const auto& [id, component, text] : m_state.tunings) {
        if (!tuned.entities.contains(id) ||
            (!component.isEmpty() && !tuned.entities[id].components.contains(component)))
            continue;
        Entity entity = tuned.entities[id];
        const auto fields =
            parseFields(text.toUtf8(), component.isEmpty() ? typeOf<Placement>() : *m_registry.components[component]);
        if (fields)
            entity.mutableFields(component) = withArchetype(component, *fields, assets());
        if (!tuned.objectionToParent(id, entity.parent()))
            tuned.entities[id] = entity;
    }

    for (const auto& [id, pieces] : m_stowedScenery.asKeyValueRange())
        m_playable.stage.setPieces(id, pieces);
    m_stowedScenery.clear();
    m_stowedFor.clear();
    m_items = ItemCatalog(assets());

    const Level before = std::exchange(m_playable.level, tuned);
    for (const auto& [id, entity] : level().entities.asKeyValueRange()) {
        if (entity == before.entities[id] &&
            (entity.parent().isEmpty() || level().worldTransform(id) == before.worldTransform(id)))
            continue;
        const Bounds old = m_playable.stage.boundsOf(id);
        m_playable.stage.update(id, level(), m_registry.scenery, assets());
        for (const Bounds& region : {old, m_playable.stage.boundsOf(id)}) {
            if (!region.isEmpty())
                m_changedRegions.push_back(region);
        }
    }
    m_collision.emplace(m_playable.stage.solids());
    for (TraitsSource& source : m_traits)
        source.traits = source.read(*this);
    for (const auto& system : m_systems)
        system->readLevel(*this);
}

} // namespace skerry
