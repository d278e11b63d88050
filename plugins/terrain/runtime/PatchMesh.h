#pragma once

#include "plugins/terrain/runtime/Ground.h"
#include "runtime/draw/Mesh.h"

namespace skerry {

inline constexpr int cellsPerPatch = 32;

/// A square of the quadtree that the ground is drawn from. Each level up has half the detail and twice the width.
struct PatchPlace {
    int level = 0;
    glm::ivec2 index{};

    int step() const { return 1 << level; }
    Area samples() const { return {index * cellsPerPatch * step(), (index + 1) * cellsPerPatch * step()}; }
};

/// The levels of the neighbours toward -X, +X, -Z and +Z, where they are coarser; otherwise the patch's own.
using EdgeLevels = std::array<int, 4>;

/// In the units of samples. Its edges use only the vertices that its neighbours have, so there are no cracks.
/// Each texture coordinate is a whole number that holds the paint of four layers, in six bits each.
Mesh makePatchMesh(const Ground& ground, const PatchPlace& place, const EdgeLevels& edges);

} // namespace skerry
