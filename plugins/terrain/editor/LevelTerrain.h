#pragma once

#include "editor/document/Workbench.h"
#include "plugins/terrain/runtime/TerrainScenery.h"

namespace skerry {

/// A terrain of the open level, as it is at one moment.
struct LevelTerrain {
    EntityId id;
    std::shared_ptr<const TerrainScenery> scenery;

    glm::vec3 toLocal(glm::vec3 point) const { return transformPoint(scenery->toLocal(), point); }
    glm::vec3 toWorld(glm::vec3 point) const { return transformPoint(scenery->toWorld(), point); }

    /// Where a ray of the level meets the ground, in the terrain's space. It goes through plants but not holes.
    std::optional<glm::vec3> pointOn(const Ray& ray) const;
};

std::optional<LevelTerrain> findTerrain(const Workbench& bench, const EntityId& id);

/// The one that the tools work on: the selected terrain, or else the first that is not hidden.
std::optional<LevelTerrain> currentTerrain(const Workbench& bench);

/// The rows of one of a terrain's lists as the level has them, or else its default ones without what is default in
/// them.
Rows terrainRows(const Entity& entity, const QString& list);

} // namespace skerry
