#pragma once

#include "runtime/scene/LevelFile.h"
#include "runtime/scene/Stage.h"
#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

class NavMesh;
struct NavPlan;

/// A level with all that it needs loaded. Making one from the editor's data copies nothing heavy.
struct PlayableLevel {
    QString name;
    Level level;
    Stage stage;
    std::shared_ptr<const NavMesh> navMesh;
    std::shared_ptr<const AssetStore> assets;
};

/// The tiles that the level's `navigation` component asks for, or else the default area around the player.
/// Jumps are found for the player, so give it the level with its archetypes filled in.
NavPlan navPlanOf(const Level& level, const Stage& stage);

/// Relative to the project's cache. Each level has a folder of bakes, named by their plans' keys.
QString navMeshCacheName(const QString& levelName, Hash key);

/// Loads from the cache alone, as the player does. Anything stale is an error that names `skerry bake`.
Result<PlayableLevel> loadBakedLevel(const Project& project, const QString& levelName, const RuntimeRegistry& registry);

} // namespace skerry
