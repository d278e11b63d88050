#include "editor/pipeline/AssetLoading.h"

#include "runtime/scene/CacheFile.h"

#include <tbb/parallel_for.h>

namespace skerry {

Result<ImportedAsset> importSource(const AssetReference& asset, const Project& project, const EditorRegistry& registry,
                                   const Progress& progress)
{
    const QString path = QDir::cleanPath(project.sourcePath(asset.path));
    if (!QFileInfo(path).isFile())
        return Error{Text::tr("The file does not exist. Import it, or correct the path."), path};
    const Importer importer = registry.importers.value(asset.kind);
    if (!importer.accepts(path))
        return Error{Text::tr("This needs a file of another kind: %1.").arg(importer.suffixes.join(", ")), path};

    const QString boundary = path.startsWith(starterKitFolder() + '/') ? starterKitFolder() : project.folder();
    return importer.import({path, boundary, progress, &project});
}

Result<ImportedAsset> freshImport(const AssetReference& asset, const AssetStore& store, const EditorRegistry& registry,
                                  const Progress& progress)
{
    if (auto cached = store.readFresh(asset))
        return *std::move(cached);
    SKERRY_TRY(imported, importSource(asset, store.project(), registry, progress));
    SKERRY_CHECK(writeCacheFile(store.project().cachePath(store.cacheName(asset)), toBytes(imported)));
    return std::move(imported);
}

Status loadAsset(const AssetReference& asset, AssetStore& store, const EditorRegistry& registry,
                 const Progress& progress)
{
    SKERRY_TRY(imported, freshImport(asset, store, registry, progress));
    return store.add(asset, imported);
}

Problems loadAssets(const Level& level, const LevelFile& file, AssetStore& store, const EditorRegistry& registry,
                    Reload reload, Progress& progress)
{
    const auto uses = assetsUsedBy(level, registry.runtime.components);
    QList<AssetReference> assets = uses.keys();
    // What the level no longer uses may come back with an undo, and must not be stale then.
    if (reload == Reload::IfChanged)
        std::ranges::copy_if(store.loaded(), std::back_inserter(assets),
                             [&](const AssetReference& asset) { return !uses.contains(asset); });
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
        if (!statuses[i])
            store.remove(assets[i]);
        if (!uses.contains(assets[i]))
            continue;
        const AssetUse use = uses[assets[i]];
        const auto report = [&](Severity severity, const QString& message) {
            problems.push_back({severity, use.entity, file.errorAt(message, use.entity, use.component, use.property)});
        };
        if (!statuses[i]) {
            report(Severity::Error, store.project().shortened(statuses[i].error()).toString());
            const bool exists = QFileInfo::exists(store.project().sourcePath(assets[i].path));
            problems.back().code = exists ? "broken_asset" : missingAssetCode;
            problems.back().subject = assets[i].path.text();
            continue;
        }
        for (const Error& warning : store.find(assets[i])->warnings)
            report(Severity::Warning, warning.toString());
        for (const QString& missing : store.find(assets[i])->missing)
            report(Severity::Warning,
                   Text::tr("%1 names '%2', which is missing or unreadable.").arg(assets[i].path.text(), missing));
    }
    return problems;
}

} // namespace skerry
