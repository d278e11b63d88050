#include "editor/pipeline/AssetListing.h"

#include <QDirIterator>

namespace skerry {

QStringList assetFolders(const EditorRegistry& registry)
{
    QStringList folders{"assets"};
    for (const Importer& importer : registry.importers) {
        if (!importer.folder.isEmpty())
            folders.append(importer.folder);
    }
    return folders;
}

std::vector<AssetReference> listAssets(const Project& project, const EditorRegistry& registry)
{
    std::vector<AssetReference> assets;
    QMap<QString, QString> folders{{"kit/", starterKitFolder()}};
    for (const QString& folder : assetFolders(registry))
        folders.insert(folder + '/', project.filePath(folder));
    for (const auto& [prefix, folder] : folders.asKeyValueRange()) {
        for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            if (const auto kind = registry.kindOf(file.next()))
                assets.push_back({*kind, AssetPath(prefix + QDir(folder).relativeFilePath(file.filePath()))});
        }
    }
    std::ranges::sort(assets, isListedBefore, &AssetReference::path);
    return assets;
}

bool isListedBefore(const AssetPath& one, const AssetPath& other)
{
    if (isInStarterKit(one) != isInStarterKit(other))
        return isInStarterKit(other);
    const int order = one.text().compare(other.text(), Qt::CaseInsensitive);
    return order == 0 ? one < other : order < 0;
}

bool isInStarterKit(const AssetPath& path)
{
    return path.text().startsWith("kit/");
}

QString assetName(const AssetPath& path)
{
    const QFileInfo file(path.text());
    // Skerry's own files have two suffixes, as in brick.material.yaml.
    return (file.suffix() == "yaml" ? QFileInfo(file.completeBaseName()) : file).completeBaseName();
}

Result<QString> kindOfFile(const QString& path, const EditorRegistry& registry, KindBy kindBy)
{
    for (const auto& [kind, importer] : registry.importers.asKeyValueRange()) {
        if (kindBy == KindBy::Content && importer.recognises && importer.accepts(path) && importer.recognises(path))
            return kind;
    }
    return registry.kindOf(path);
}

} // namespace skerry
