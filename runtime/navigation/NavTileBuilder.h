#pragma once

#include "runtime/core/Progress.h"
#include "runtime/navigation/NavMesh.h"
#include "runtime/navigation/NavPlan.h"

namespace skerry {

struct BuiltTiles {
    NavTiles tiles;
    int freshCount = 0; ///< The others were still good.
};

/// Builds a plan's tiles in parallel, but for those that `earlier` already has. The result is the same either way.
Result<BuiltTiles> buildNavTiles(const NavPlan& plan, const NavTiles& earlier, Progress& progress);

/// A navmesh after changes to its input that lie within some regions.
Result<std::shared_ptr<const NavMesh>> rebuildNavMesh(const NavMesh& mesh, const NavInput& input,
                                                      std::span<const Bounds> regions);

} // namespace skerry
