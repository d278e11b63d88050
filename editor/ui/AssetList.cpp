#include "editor/ui/AssetList.h"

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
    std::ranges::sort(assets, {}, [](const AssetReference& asset) { return asset.path.text(); });
    return assets;
}

} // namespace skerry
