#pragma once

#include "editor/pipeline/AssetLoading.h"
#include "editor/pipeline/NavBaking.h"

namespace skerry {

struct PreparedLevel {
    LevelFile file;
    PlayableLevel playable;
    NavBake bake;
    Problems warnings;
};

/// Reads a level from disk and makes any import or bake that it needs. An empty name is the start level.
Result<PreparedLevel> prepareLevel(const Project& project, const QString& levelName, const EditorRegistry& registry,
                                   Progress& progress, Rebake rebake = Rebake::Stale);

Entity withoutUnknownKey(Entity entity, const QString& key);

/// Loads a level's assets and finds all its problems, placed at their lines in `file`.
Problems loadAndExamine(const Level& level, const LevelFile& file, AssetStore& store, const EditorRegistry& registry,
                        Reload reload, Progress& progress);

} // namespace skerry
