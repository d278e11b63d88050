#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

struct ExportRequest {
    QString folder;
    QString levelName{}; ///< The level that the game starts in; empty for the project's start level.
    bool allowUnwinnable = false;
};

/// Writes the saved project as a standalone game, and returns the level's warnings. It builds beside the folder and
/// swaps at the end, and replaces only an empty folder or an earlier export.
Result<Problems> exportGame(const Project& project, const ExportRequest& request, const EditorRegistry& registry,
                            Progress& progress);

} // namespace skerry
