#pragma once

#include "runtime/scene/Scenery.h"

namespace skerry {

struct SurfaceHit {
    EntityId entity;
    float distance = 0;
};

/// The scenery of a whole level. Copies are cheap, and share until one changes.
class Stage {
public:
    Stage() = default;
    Stage(const Level& level, const SceneryFactories& factories, const AssetStore& assets);

    /// Remakes one entity's scenery, or drops it if the entity is gone.
    void update(const EntityId& id, const Level& level, const SceneryFactories& factories, const AssetStore& assets);

    void draw(Frame& frame) const;

    /// Null if that component of the entity has none.
    std::shared_ptr<const Scenery> find(const EntityId& id, const QString& component) const
    {
        return m_scenery.value(id).value(component);
    }

    GeometrySources solids() const;
    Bounds solidBounds() const;
    Bounds boundsOf(const EntityId& id) const;

    std::optional<SurfaceHit> raycast(const Ray& ray, const QSet<EntityId>& ignored = {}) const;

private:
    QMap<EntityId, QMap<QString, std::shared_ptr<const Scenery>>> m_scenery;
};

} // namespace skerry
