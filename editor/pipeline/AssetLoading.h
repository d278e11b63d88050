#pragma once

#include "editor/pipeline/EditorRegistry.h"
#include "runtime/scene/LevelFile.h"
#include "runtime/simulation/NeededAssets.h"

namespace skerry {

/// The code of the problem that an asset's file does not exist. Its subject is the asset's path.
inline constexpr auto missingAssetCode = "missing_asset";

/// Reads an asset's own files, whatever the cache holds, and writes nothing.
Result<ImportedAsset> importSource(const AssetReference& asset, const Project& project, const EditorRegistry& registry,
                                   const Progress& progress);

/// The cached import of an asset, made first if it is stale. The store's loaded assets stay as they are.
Result<ImportedAsset> freshImport(const AssetReference& asset, const AssetStore& store, const EditorRegistry& registry,
                                  const Progress& progress);

/// Puts an asset in the store, importing it first if the cache is stale.
Status loadAsset(const AssetReference& asset, AssetStore& store, const EditorRegistry& registry,
                 const Progress& progress);

enum class Reload : uint8_t { Never, IfChanged };

/// Loads all that a level uses, in parallel, and returns what is wrong. `file` gives the problems their lines.
Problems loadAssets(const Level& level, const LevelFile& file, AssetStore& store, const EditorRegistry& registry,
                    Reload reload, Progress& progress);

} // namespace skerry
