#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

/// What the browser shows of an asset without loading it.
struct AssetPreview {
    QString kind;           ///< By content.
    QByteArray picture;     ///< A PNG file, or empty.
    QByteArray description; ///< JSON, as `skerry import` gives it.

    bool operator==(const AssetPreview&) const = default;
    void fields(auto& archive) { archive(kind, picture, description); }
};

/// From the project's cache, unless a file that went into it has changed. Any thread may call it.
Result<AssetPreview> previewOf(const AssetReference& asset, const AssetStore& store, const EditorRegistry& registry,
                               const Progress& progress);

} // namespace skerry
