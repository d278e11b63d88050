#pragma once

#include "plugins/city/runtime/GridSolid.h"
#include "runtime/physics/CollisionWorld.h"

namespace skerry::city {

/// Whether voxels take up the space of a body that stands at a point of the level. Its feet may be a step deep.
bool isBuried(const GridSolid& solid, glm::vec3 feet, const Capsule& body);

/// Whether there are no voxels within a margin of a point.
bool isAdrift(const GridSolid& solid, glm::vec3 point, float margin);

/// The nearest place, within some metres to the side and any way down, where a body can stand on the voxels.
std::optional<glm::vec3> freeSpotNear(const GridSolid& solid, glm::vec3 point, const Capsule& body);

} // namespace skerry::city
