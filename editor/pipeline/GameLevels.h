#pragma once

#include "editor/pipeline/Preparing.h"
#include "runtime/simulation/SavedGame.h"

namespace skerry {

/// Prepares each level that a game can come to from `first`: by the project's order, and by the links that load one.
Status forEachGameLevel(const Project& project, const QString& first, const EditorRegistry& registry,
                        Progress& progress, Rebake rebake, const std::function<Status(const PreparedLevel&)>& visit);

/// The level of a saved game, with the items that it names.
Result<PlayableLevel> prepareSavedLevel(const Project& project, const SavedGame& game, const EditorRegistry& registry,
                                        Progress& progress);

/// Loads the items that a saved game names into the store of a level that is open. Those that are gone are left out.
void loadSavedItems(const SavedGame& game, AssetStore& store, const EditorRegistry& registry, const Progress& progress);

} // namespace skerry
