#include "plugins/terrain/editor/GroundedEntities.h"

#include "plugins/terrain/runtime/Water.h"
#include "runtime/scene/Daylight.h"

namespace skerry {

namespace {

/// An origin this near to the ground rests on it.
constexpr float groundedWithin = 0.3F;

QList<EntityId> ancestorsOf(const Level& level, const EntityId& id)
{
    QList<EntityId> ancestors;
    for (EntityId parent = level.entities.value(id).parent(); !parent.isEmpty();
         parent = level.entities.value(parent).parent())
        ancestors.append(parent);
    return ancestors;
}

} // namespace

GroundedEntities::GroundedEntities(const Level& level, const LevelTerrain& terrain)
{
    const Ground& ground = terrain.scenery->ground();
    const QList<EntityId> carriers = ancestorsOf(level, terrain.id);
    for (const auto& [id, entity] : level.entities.asKeyValueRange()) {
        // A group with no components stands nowhere; its members do.
        if (entity.components.isEmpty() || entity.has<Terrain>() || entity.has<Water>() || entity.has<Sky>() ||
            entity.has<Sun>() || carriers.contains(id))
            continue;
        const glm::vec3 position = terrain.toLocal(level.worldTransform(id)[3]);
        const float height = ground.under(position).y;
        if (ground.covers(position) && std::abs(position.y - height) <= groundedWithin)
            m_standers.push_back({id, static_cast<int>(ancestorsOf(level, id).size()), position, height});
    }
    std::ranges::sort(m_standers, {}, &Stander::depth);
}

void GroundedEntities::follow(const Level& level, const LevelTerrain& terrain, Transaction& transaction)
{
    QSet<EntityId> moved;
    for (Stander& stander : m_standers) {
        const float height = terrain.scenery->ground().under(stander.position).y;
        const auto wasCarried = [&] {
            return !moved.isEmpty() && std::ranges::any_of(ancestorsOf(level, stander.id),
                                                           [&](const EntityId& id) { return moved.contains(id); });
        };
        if (height == stander.groundHeight && !wasCarried())
            continue;
        stander.position.y += height - std::exchange(stander.groundHeight, height);
        const glm::mat4 toParent = glm::inverse(level.worldTransform(level.entities.value(stander.id).parent()));
        const glm::vec3 position = transformPoint(toParent, terrain.toWorld(stander.position));
        if (transaction.set(stander.id, {}, "position", glm::round(position * 1000.0F) / 1000.0F))
            moved.insert(stander.id);
    }
}

} // namespace skerry
