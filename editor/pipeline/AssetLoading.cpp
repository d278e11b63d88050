#include "editor/pipeline/AssetLoading.h"

#include "runtime/scene/CacheFile.h"

#include <tbb/parallel_for.h>

namespace skerry {

Status loadAsset(const AssetReference& asset, AssetStore& store, const EditorRegistry& registry,
                 const Progress& progress)
{
    if (const auto cached = store.readFresh(asset))
        return store.add(asset, *cached);

    const Project& project = store.project();
    const QString path = QDir::cleanPath(project.sourcePath(asset.path));
    if (!QFileInfo(path).isFile())
        return Error{Text::tr("The file does not exist. Import it, or correct the path."), path};
    const Importer importer = registry.importers.value(asset.kind);
    if (!importer.accepts(path))
        return Error{Text::tr("This needs a file of another kind: %1.").arg(importer.suffixes.join(", ")), path};

    const QString boundary = path.startsWith(starterKitFolder() + '/') ? starterKitFolder() : project.folder();
    SKERRY_TRY(imported, importer.import({path, boundary, progress}));
    SKERRY_CHECK(writeCacheFile(project.cachePath(store.cacheName(asset)), toBytes(imported)));
    return store.add(asset, imported);
}

Problems loadAssets(const Level& level, const LevelFile& file, AssetStore& store, const EditorRegistry& registry,
                    Reload reload, Progress& progress)
{
    const auto uses = assetsUsedBy(level, registry.runtime.components);
    const QList<AssetReference> assets = uses.keys();
    progress.begin(Text::tr("Importing"), static_cast<int>(assets.size()));

    std::vector<Status> statuses(assets.size());
    tbb::parallel_for(qsizetype{0}, assets.size(), [&](qsizetype i) {
        if (!progress.isCancelled() && (reload == Reload::IfChanged || !store.find(assets[i])))
            statuses[i] = loadAsset(assets[i], store, registry, progress);
        progress.advance();
    });
    if (progress.isCancelled())
        return {};

    Problems problems;
    for (qsizetype i = 0; i < assets.size(); ++i) {
        const AssetUse use = uses[assets[i]];
        const auto report = [&](Severity severity, const QString& message) {
            problems.push_back({severity, use.entity, file.errorAt(message, use.entity, use.component, use.property)});
        };
        if (!statuses[i]) {
            store.remove(assets[i]);
            report(Severity::Error, store.project().shortened(statuses[i].error()).toString());
            continue;
        }
        for (const QString& missing : store.find(assets[i])->missing)
            report(Severity::Warning,
                   Text::tr("%1 names '%2', which is missing or unreadable.").arg(assets[i].path.text(), missing));
    }
    return problems;
}

} // namespace skerry
