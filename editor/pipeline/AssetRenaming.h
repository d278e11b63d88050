#pragma once

#include "editor/pipeline/EditorRegistry.h"
#include "editor/pipeline/FileSteps.h"

namespace skerry {

struct RenamePlan {
    AssetPath from;
    AssetPath to;
    FileSteps steps; ///< Move the file and its settings, and mend the other assets. Levels are not among them.
};

/// Changes no file of the project. The asset keeps its folder and its suffix.
/// A model's own file is never rewritten: its import settings get a link to a renamed image instead.
Result<RenamePlan> planRename(const AssetPath& asset, const QString& newName, const AssetStore& store,
                              const EditorRegistry& registry, Progress& progress);

} // namespace skerry
