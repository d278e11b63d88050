#include "editor/pipeline/AssetListing.h"

#include <QDirIterator>

namespace skerry {

std::vector<AssetReference> listAssets(const Project& project, const EditorRegistry& registry)
{
    std::vector<AssetReference> assets;
    for (const auto& [prefix, folder] :
         {std::pair("assets/", project.filePath("assets")), std::pair("kit/", starterKitFolder())}) {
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
