#include "runtime/scene/Stage.h"

namespace skerry {

Stage::Stage(const Level& level, const SceneryFactories& factories, const AssetStore& assets)
{
    for (auto entity = level.entities.begin(); entity != level.entities.end(); ++entity)
        update(entity.key(), level, factories, assets);
}

void Stage::update(const EntityId& id, const Level& level, const SceneryFactories& factories, const AssetStore& assets)
{
    const auto previous = m_scenery.take(id);
    const Entity entity = level.entities.value(id);
    for (auto component = entity.components.begin(); component != entity.components.end(); ++component) {
        const auto factory = factories.find(component.key());
        if (factory == factories.end())
            continue;
        if (auto scenery = (*factory)({entity, level.worldTransform(id), assets, previous.value(component.key())}))
            m_scenery[id].insert(component.key(), scenery);
    }
}

void Stage::draw(Frame& frame) const
{
    for (const auto& pieces : m_scenery) {
        for (const auto& scenery : pieces)
            scenery->draw(frame);
    }
}

GeometrySources Stage::solids() const
{
    GeometrySources sources;
    for (const auto& pieces : m_scenery) {
        for (const auto& scenery : pieces) {
            if (scenery->isSolid() && scenery->surface())
                sources.emplace_back(scenery, scenery->surface());
        }
    }
    return sources;
}

Bounds Stage::solidBounds() const
{
    Bounds bounds;
    for (const auto& source : solids())
        bounds.add(source->bounds());
    return bounds;
}

Bounds Stage::boundsOf(const EntityId& id) const
{
    Bounds bounds;
    for (const auto& scenery : m_scenery.value(id)) {
        if (const GeometrySource* surface = scenery->surface())
            bounds.add(surface->bounds());
    }
    return bounds;
}

std::optional<SurfaceHit> Stage::raycast(const Ray& ray, const QSet<EntityId>& ignored) const
{
    std::optional<SurfaceHit> nearest;
    for (const auto& [id, pieces] : m_scenery.asKeyValueRange()) {
        for (const auto& scenery : pieces) {
            const GeometrySource* surface = scenery->surface();
            const float reach = nearest ? nearest->distance : Camera::farPlane;
            if (const auto distance = surface ? surface->raycast(ray, reach) : std::nullopt;
                distance && !ignored.contains(id))
                nearest = {id, *distance};
        }
    }
    return nearest;
}

} // namespace skerry
