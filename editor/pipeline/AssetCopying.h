#pragma once

#include "editor/pipeline/AssetListing.h"

namespace skerry {

struct AddedAsset {
    AssetReference reference;
    QJsonObject description;
};

/// Copies files, and the files that they name, into `assets/` and loads them. If any cannot be read, none is copied.
/// No file is ever replaced: where a name is taken by other content, the newcomers get a folder of their own.
/// Files that hold only clips become clips of the one new model that came with them.
Result<std::vector<AddedAsset>> importFiles(const QStringList& files, AssetStore& store, const EditorRegistry& registry,
                                            Progress& progress, KindBy kindBy = KindBy::Suffix);

/// The entity that shows a loaded asset, named after its file; nothing for one that cannot be placed.
std::optional<Entity> entityForAsset(const AssetReference& asset, const AssetStore& store,
                                     const EditorRegistry& registry);

} // namespace skerry
