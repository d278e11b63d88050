#pragma once

#include "runtime/scene/Scenery.h"
#include "runtime/scene/SpatialIndex.h"

#include <QSet>

namespace skerry {

struct SurfaceHit {
    EntityId entity;
    float distance = 0;
};

/// The scenery of a whole level. Copies are cheap, and share until one changes.
class Stage {
public:
    /// One entity's scenery, by component.
    using Pieces = QMap<QString, std::shared_ptr<const Scenery>>;

    Stage() = default;
    Stage(const Level& level, const SceneryFactories& factories, const AssetStore& assets);

    /// Remakes one entity's scenery, or drops it if the entity is gone. Returns the others that had to follow.
    QList<EntityId> update(const EntityId& id, const Level& level, const SceneryFactories& factories,
                           const AssetStore& assets, Drafts drafts = Drafts::Forbidden);

    /// The entities whose scenery is not finished.
    QList<EntityId> drafted() const { return m_drafted.values(); }

    Pieces piecesOf(const EntityId& id) const { return m_scenery.value(id); }
    void setPieces(const EntityId& id, const Pieces& pieces);

    /// Null if that component of the entity has none.
    std::shared_ptr<const Scenery> find(const EntityId& id, const QString& component) const
    {
        return piecesOf(id).value(component);
    }

    void draw(Frame& frame, const QSet<EntityId>& hidden = {}, const QSet<EntityId>& highlighted = {}) const;

    GeometrySources solids() const;
    Bounds solidBounds() const;
    Bounds boundsOf(const EntityId& id) const;

    std::optional<SurfaceHit> raycast(const Ray& ray, const QSet<EntityId>& ignored = {}) const;
    std::optional<SurfaceHit> raycast(const Ray& ray, const std::function<bool(const EntityId&)>& accepts) const;

private:
    QMap<EntityId, Pieces> m_scenery;
    QMap<EntityId, GroundPad> m_pads;
    QSet<EntityId> m_padMeeters;
    QSet<EntityId> m_drafted;
    SpatialIndex<const Scenery*> m_surfaces;
    QMultiMap<EntityId, const Scenery*> m_boundless; ///< Lights and the like, which are asked to draw every frame.
};

} // namespace skerry
