#pragma once

#include "runtime/core/GeometrySource.h"
#include "runtime/draw/Frame.h"
#include "runtime/scene/AssetStore.h"

namespace skerry {

/// The part of an entity that does not move in play. It never changes, so the editor and a world share it.
class Scenery {
public:
    virtual ~Scenery() = default;

    virtual void draw(Frame& frame) const = 0;

    /// Null for what has no surface, such as a light.
    virtual const GeometrySource* surface() const { return nullptr; }

    /// Whether the surface blocks characters and carries the navmesh. Either way it can be picked.
    virtual bool isSolid() const { return false; }
};

struct SceneryRequest {
    const Entity& entity;
    glm::mat4 transform;
    const AssetStore& assets;

    /// What the same component had before an edit, or null. Whatever has not changed can be shared with it.
    std::shared_ptr<const Scenery> previous{};
};

/// Makes the scenery of one component. Gives null while an asset that it needs is not loaded.
using SceneryFactory = std::function<std::shared_ptr<const Scenery>(const SceneryRequest&)>;

/// By the name of the component.
using SceneryFactories = QMap<QString, SceneryFactory>;

} // namespace skerry
