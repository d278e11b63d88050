#pragma once

#include "runtime/core/Progress.h"
#include "runtime/scene/AssetStore.h"

#include <QJsonObject>

class QImage;

namespace skerry {

struct ImportRequest {
    QString path;
    QString boundary; ///< The folder that the file's references must stay in; empty for none.
    const Progress& progress;
    const Project* project = nullptr; ///< Where the assets that its settings name are found.
};

/// Turns one kind of source file into the data that the AssetKind of the same name reads.
struct Importer {
    QString label;
    QStringList suffixes;
    std::function<Result<ImportedAsset>(const ImportRequest&)> import;

    /// What `skerry import --json` says of it.
    std::function<QJsonObject(const ImportedAsset&)> describe;

    /// The entity that shows it in a level; null for a kind that cannot be placed.
    std::function<Entity(const AssetPath&, const Asset&)> place{};

    /// Where two kinds share a suffix: whether the file's content shows it to be of this one.
    std::function<bool(const QString& path)> recognises{};

    /// Its thumbnail, for a kind that is no model or image.
    std::function<QImage(const ImportedAsset&, int side)> picture{};

    /// For a format of its own that names other assets: a file's text once one of those is renamed.
    std::function<Result<QByteArray>(const QByteArray& text, const AssetPath& from, const AssetPath& to)>
        followRename{};

    QString folder{}; ///< Where the project keeps such files besides `assets/`.
    QString dock{};   ///< The dock that edits them.

    /// For a file dialog.
    QString fileFilter() const { return label + " (*." + suffixes.join(" *.") + ')'; }

    bool accepts(const QString& path) const
    {
        return std::ranges::any_of(
            suffixes, [&](const QString& suffix) { return path.endsWith('.' + suffix, Qt::CaseInsensitive); });
    }
};

} // namespace skerry
