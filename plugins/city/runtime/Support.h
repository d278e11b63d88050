#pragma once

#include "plugins/city/runtime/Damage.h"

namespace skerry::city {

/// The pieces beside some destroyed voxels that no chain of faces joins to the ground, or to anything indestructible.
std::vector<Shards> findLoosePieces(const VoxelGrid& grid, const Toughness& toughness, const Shards& destroyed);

} // namespace skerry::city
