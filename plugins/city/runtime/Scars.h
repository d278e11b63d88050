#pragma once

#include "plugins/city/runtime/VoxelGrid.h"

namespace skerry::city {

/// The chunks in which two grids of the same extent differ.
std::vector<glm::ivec3> differingChunks(const VoxelGrid& first, const VoxelGrid& second);

/// The damage that a grid has taken, as text for a saved game. It names voxels by their place alone.
QString writeScars(const VoxelGrid& pristine, const VoxelGrid& damaged);

/// Nothing if the text is damaged. Scars where there is nothing solid any more are left out.
std::optional<VoxelGrid> readScars(const VoxelGrid& pristine, const QString& text);

} // namespace skerry::city
