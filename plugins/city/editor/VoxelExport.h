#pragma once

#include "plugins/city/runtime/VoxelScenery.h"

namespace skerry::city {

/// Each stands at its entity's position, in its own voxels, and is not turned.
QByteArray exportVox(const std::vector<VoxelScenery::Handle>& sceneries);

/// Binary glTF in metres: a node for each, with merged faces and a textured material for each voxel material.
QByteArray exportGlb(const std::vector<VoxelScenery::Handle>& sceneries);

} // namespace skerry::city
