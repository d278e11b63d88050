#pragma once

#include "runtime/core/GeometrySource.h"
#include "runtime/draw/Frame.h"
#include "runtime/scene/AssetStore.h"
#include "runtime/scene/GroundPad.h"

namespace skerry {

class Progress;

/// The part of an entity that does not move in play. It never changes, so the editor and a world share it.
class Scenery {
public:
    virtual ~Scenery() = default;

    virtual void draw(Frame& frame) const = 0;

    /// Null for what has no surface, such as a light.
    virtual const GeometrySource* surface() const { return nullptr; }

    /// Whether the surface blocks characters and carries the navmesh. Either way it can be picked.
    virtual bool isSolid() const { return false; }

    virtual std::optional<GroundPad> pad() const { return std::nullopt; }

    /// Whether it must be made again when the level's pads change.
    virtual bool meetsPads() const { return false; }

    /// A draft stands in for scenery that takes too long to make on the editor's main thread.
    virtual bool isDraft() const { return false; }

    /// Makes what a draft stands for, on any thread. Null if it is cancelled.
    virtual std::shared_ptr<const Scenery> finish(Progress& /*progress*/) const { return nullptr; }
};

enum class Drafts : uint8_t { Forbidden, Allowed };

struct SceneryRequest {
    const Entity& entity;
    glm::mat4 transform;
    const AssetStore& assets;

    /// What the same component had before an edit, or null. Whatever has not changed can be shared with it.
    std::shared_ptr<const Scenery> previous{};

    std::vector<GroundPad> pads{};
    Drafts drafts = Drafts::Forbidden;
};

/// Makes the scenery of one component. Gives null while an asset that it needs is not loaded.
using SceneryFactory = std::function<std::shared_ptr<const Scenery>(const SceneryRequest&)>;

/// By the name of the component.
using SceneryFactories = QMap<QString, SceneryFactory>;

} // namespace skerry
