#include "runtime/scene/Stage.h"

namespace skerry {

Stage::Stage(const Level& level, const SceneryFactories& factories, const AssetStore& assets)
{
    for (const auto& [id, entity] : level.entities.asKeyValueRange()) {
        if (std::any_of(entity.components.keyBegin(), entity.components.keyEnd(),
                        [&](const QString& name) { return factories.contains(name); }))
            update(id, level, factories, assets);
    }
}

QList<EntityId> Stage::update(const EntityId& id, const Level& level, const SceneryFactories& factories,
                              const AssetStore& assets, Drafts drafts)
{
    const QMap<EntityId, GroundPad> pads = m_pads;
    const Pieces previous = piecesOf(id);
    const Entity entity = level.entities.value(id);
    Pieces pieces;
    for (auto component = entity.components.keyBegin(); component != entity.components.keyEnd(); ++component) {
        const auto factory = factories.find(*component);
        if (factory == factories.end())
            continue;
        if (const auto scenery = (*factory)({entity,
                                             level.worldTransform(id),
                                             assets,
                                             previous.value(*component),
                                             {pads.begin(), pads.end()},
                                             drafts}))
            pieces.insert(*component, scenery);
    }
    if (pieces != previous)
        setPieces(id, pieces);
    QList<EntityId> followers = m_pads == pads ? QList<EntityId>() : m_padMeeters.values();
    for (const EntityId& follower : followers)
        update(follower, level, factories, assets, drafts);
    return followers;
}

void Stage::setPieces(const EntityId& id, const Pieces& pieces)
{
    const Pieces previous = m_scenery.take(id);
    for (const auto& scenery : previous) {
        if (const GeometrySource* surface = scenery->surface(); surface && !surface->bounds().isEmpty())
            m_surfaces.remove(id, surface->bounds());
        else
            m_boundless.remove(id);
    }
    if (!pieces.isEmpty())
        m_scenery.insert(id, pieces);
    m_pads.remove(id);
    m_padMeeters.remove(id);
    m_drafted.remove(id);
    for (const auto& scenery : pieces) {
        if (const auto pad = scenery->pad())
            m_pads.insert(id, *pad);
        if (scenery->meetsPads())
            m_padMeeters.insert(id);
        if (scenery->isDraft())
            m_drafted.insert(id);
        if (const GeometrySource* surface = scenery->surface(); surface && !surface->bounds().isEmpty())
            m_surfaces.insert(id, surface->bounds(), scenery.get());
        else
            m_boundless.insert(id, scenery.get());
    }
}

void Stage::draw(Frame& frame, const QSet<EntityId>& hidden, const QSet<EntityId>& highlighted) const
{
    const auto drawOne = [&](const EntityId& id, const Scenery* scenery) {
        frame.highlights = highlighted.contains(id);
        if (!hidden.contains(id))
            scenery->draw(frame);
    };
    for (const auto& [id, scenery] : m_boundless.asKeyValueRange())
        drawOne(id, scenery);
    m_surfaces.search([&](const Bounds& bounds) { return frame.sees(bounds); }, drawOne);
    frame.highlights = false;
}

GeometrySources Stage::solids() const
{
    GeometrySources sources;
    for (const Pieces& pieces : m_scenery) {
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
    const Pieces pieces = piecesOf(id);
    for (const auto& scenery : pieces) {
        if (const GeometrySource* surface = scenery->surface())
            bounds.add(surface->bounds());
    }
    return bounds;
}

std::optional<SurfaceHit> Stage::raycast(const Ray& ray, const QSet<EntityId>& ignored) const
{
    return raycast(ray, [&](const EntityId& id) { return !ignored.contains(id); });
}

std::optional<SurfaceHit> Stage::raycast(const Ray& ray, const std::function<bool(const EntityId&)>& accepts) const
{
    std::optional<SurfaceHit> nearest;
    const auto reach = [&] { return nearest ? nearest->distance : Camera::farPlane; };
    const auto isInTheWay = [&](const Bounds& bounds) {
        const auto span = bounds.grown(0.01F).span(ray);
        return span && span->first <= reach();
    };
    m_surfaces.search(isInTheWay, [&](const EntityId& id, const Scenery* scenery) {
        if (const auto distance = accepts(id) ? scenery->surface()->raycast(ray, reach()) : std::nullopt)
            nearest = {id, *distance};
    });
    return nearest;
}

} // namespace skerry
