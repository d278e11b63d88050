#include "runtime/simulation/World.h"

// Scenery that changes in play. The stage and the collision world are caches of the systems' state.

namespace skerry {

void World::setScenery(const EntityId& entity, const QString& component, const std::shared_ptr<const Scenery>& scenery,
                       const std::optional<Bounds>& changed)
{
    if (const auto stowed = m_stowedScenery.find(entity); stowed != m_stowedScenery.end()) {
        stowed->insert(component, scenery);
        return;
    }
    Stage::Pieces pieces = m_playable.stage.piecesOf(entity);
    const std::shared_ptr<const Scenery> before = std::exchange(pieces[component], scenery);
    if (before == scenery)
        return;
    m_playable.stage.setPieces(entity, pieces);

    const GeometrySource* old = before && before->isSolid() ? before->surface() : nullptr;
    const GeometrySource* now = scenery->isSolid() ? scenery->surface() : nullptr;
    if (old && now)
        m_collision->replace(*old, {scenery, now});
    else if (old || now)
        m_collision.emplace(m_playable.stage.solids());

    Bounds region;
    for (const GeometrySource* source : {old, now}) {
        if (source && source->blocks().testFlag(Block::Paths))
            region.add(changed.value_or(source->bounds()));
    }
    if (!region.isEmpty())
        m_changedRegions.push_back(region);
    ++m_sceneryChanges;
}

bool World::isEnabled(const EntityId& entity) const
{
    if (m_state.disabled.empty())
        return true;
    for (EntityId id = entity; !id.isEmpty(); id = level().entities.value(id).parent()) {
        if (std::binary_search(m_state.disabled.begin(), m_state.disabled.end(), id))
            return false;
    }
    return true;
}

void World::setEnabled(const EntityId& entity, bool isOn)
{
    std::vector<EntityId>& disabled = m_state.disabled;
    const auto place = std::lower_bound(disabled.begin(), disabled.end(), entity);
    if (!level().entities.contains(entity) || isOn != (place != disabled.end() && *place == entity))
        return;
    std::vector<bool> wasEnabled;
    for (const Actor& actor : actors())
        wasEnabled.push_back(isEnabled(sourceOf(actor)));
    if (isOn)
        disabled.erase(place);
    else
        disabled.insert(place, entity);
    stowDisabledScenery();

    // What a disabled source has spawned already lives on.
    for (size_t i = 0; i < wasEnabled.size(); ++i) {
        Actor& actor = actors()[i];
        if (actor.role == Role::Player || wasEnabled[i] == isEnabled(sourceOf(actor)) ||
            !level().entities[sourceOf(actor)].has<PlacedCharacter>())
            continue;
        actor.isDormant = !isOn;
        if (isOn)
            announce({events::appeared, actor.id, actor.chest()});
    }
}

void World::stowDisabledScenery()
{
    if (std::exchange(m_stowedFor, m_state.disabled) == m_state.disabled)
        return;
    Stage& stage = m_playable.stage;
    for (auto entity = level().entities.keyBegin(); entity != level().entities.keyEnd(); ++entity) {
        const bool isOn = isEnabled(*entity);
        if (isOn != m_stowedScenery.contains(*entity))
            continue;
        Bounds region = stage.boundsOf(*entity);
        if (!isOn)
            m_stowedScenery.insert(*entity, stage.piecesOf(*entity));
        stage.setPieces(*entity, isOn ? m_stowedScenery.take(*entity) : Stage::Pieces());
        region.add(stage.boundsOf(*entity));
        if (!region.isEmpty())
            m_changedRegions.push_back(region);
    }
    m_collision.emplace(stage.solids());
    ++m_sceneryChanges;
}

void World::strike(const Blow& blow)
{
    for (const auto& system : m_systems)
        system->receive(*this, blow);
}

} // namespace skerry
