#pragma once

#include "plugins/city/runtime/QuadMesh.h"

namespace skerry::city {

/// One of the coarser ways to draw the outside of a city.
struct FarLevel {
    float distance;      ///< From which it is used, in metres.
    float leastArea;     ///< Of the faces that it keeps, in square metres.
    float leastGlowArea; ///< The same for those that glow.
};

inline constexpr std::array<FarLevel, 3> farLevels{{{36, 0.7F, 0.15F}, {80, 2.6F, 0.6F}, {170, 5, 1.4F}}};

/// The outside of some stacks at each far level: a hull of metre cubes that lies wholly within the buildings, and in
/// front of it those of the `outer` quads that are large or bright, and look different from the hull behind them.
std::vector<MeshHandle> makeFarMeshes(const VoxelGrid& grid, const Rect& stacks, const std::vector<Quad>& outer,
                                      const Substances& substances, float voxelSize);

} // namespace skerry::city
