#pragma once

#include "runtime/core/Progress.h"
#include "runtime/scene/Problem.h"
#include "runtime/scene/Project.h"
#include "runtime/simulation/PlayableLevel.h"

namespace skerry {

struct NavTiles;

struct NavBake {
    std::shared_ptr<const NavMesh> navMesh;
    int tilesBaked = 0; ///< The others were still good.
    double seconds = 0;
    Problems problems{}; ///< With links that were placed by hand.

    QString summary() const;
};

enum class Rebake : uint8_t { Stale, All };

/// Builds a plan's tiles in parallel, but for those that `earlier` already has. The result is the same either way.
Result<NavBake> bakeNavMesh(const NavPlan& plan, const NavTiles& earlier, Progress& progress);

/// The same through the project's cache. `loaded` is the bake in memory, if there is one.
Result<NavBake> bakeCachedNavMesh(const Project& project, const QString& levelName, const NavPlan& plan,
                                  const std::shared_ptr<const NavMesh>& loaded, Rebake rebake, Progress& progress);

} // namespace skerry
