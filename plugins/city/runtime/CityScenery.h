#pragma once

#include "plugins/city/runtime/VoxelScenery.h"

namespace skerry::city {

/// The factory of the `city` component. In the editor, a change to more than a few lots gives a draft.
std::shared_ptr<const Scenery> makeCityScenery(const SceneryRequest& request);

/// Generates the city of an origin and lays its hand edits over it. Null if that is refused or cancelled.
VoxelScenery::Handle buildCity(VoxelOrigin origin, const VoxelScenery* previous, Progress& progress);

} // namespace skerry::city
