#pragma once

#include "plugins/city/runtime/Substances.h"
#include "plugins/city/runtime/VoxelGrid.h"

namespace skerry::city {

/// What decides whether a voxel can break or fall.
struct Toughness {
    const Substances& substances;
    int ground = 0; ///< Voxels at this height hold up what is joined to them.

    /// Indestructible volumes, each as the matrix that carries its voxels into the cube from -1 to 1.
    std::vector<glm::mat4> shields{};

    bool isIndestructible(glm::ivec3 cell, Voxel solid) const;
};

/// A voxel that has left the grid.
struct Shard {
    glm::ivec3 cell;
    Voxel voxel;
};

using Shards = std::vector<Shard>;

inline Box boxAround(const Shards& shards)
{
    Box box;
    for (const Shard& shard : shards)
        box.add(Box::of(shard.cell));
    return box;
}

/// What one hit or blast has done.
struct Wreckage {
    GridDraft::Changes changes{};
    int64_t dealt = 0;    ///< In points.
    int64_t absorbed = 0; ///< Less only when no destructible neighbour was left to take the rest.
    Shards destroyed{};
};

/// Damages one voxel. What it cannot take is shared among its neighbours, and so on outward.
Wreckage hitVoxel(const VoxelGrid& grid, const Toughness& toughness, glm::ivec3 cell, float damage);

/// Hits every voxel within a radius, by an amount that falls evenly from `damage` in the middle to none at the rim.
Wreckage blastVoxels(const VoxelGrid& grid, const Toughness& toughness, glm::vec3 middle, float radius, float damage);

/// The air that a voxel leaves behind: that of a neighbour, in `before` if possible.
Voxel airInPlaceOf(glm::ivec3 cell, const VoxelGrid& before, GridDraft& now);

/// Makes all the air that has nothing solid above it outdoors, in the columns of some voxels that have gone. Or a
/// building that has been razed would still stand as rooms of air.
GridDraft::Changes openToTheSky(const VoxelGrid& grid, const Shards& gone);

} // namespace skerry::city
