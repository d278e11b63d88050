#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

/// `assets`, and the folders that importers have of their own. They are relative to the project.
QStringList assetFolders(const EditorRegistry& registry);

/// The importable files in those folders, then those of the starter kit, each by path. Kinds go by suffix.
std::vector<AssetReference> listAssets(const Project& project, const EditorRegistry& registry);

/// The order of listAssets().
bool isListedBefore(const AssetPath& one, const AssetPath& other);

/// Such an asset belongs to Skerry's installation, and cannot be changed.
bool isInStarterKit(const AssetPath& path);

/// The file's name without its suffix.
QString assetName(const AssetPath& path);

/// A PNG is a heightmap by its suffix, but a texture by its content if it has colour.
enum class KindBy : uint8_t { Suffix, Content };

/// Going by content may read the whole file.
Result<QString> kindOfFile(const QString& path, const EditorRegistry& registry, KindBy kindBy);

} // namespace skerry
