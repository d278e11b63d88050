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
    QMap<AssetReference, Status> statuses;
    const auto load = [&](const QList<AssetReference>& assets) {
        progress.begin(Text::tr("Importing"), static_cast<int>(assets.size()));
        std::vector<Status> results(assets.size());
        tbb::parallel_for(qsizetype{0}, assets.size(), [&](qsizetype i) {
            if (!progress.isCancelled() && (reload == Reload::IfChanged || !store.find(assets[i])))
                results[i] = loadAsset(assets[i], store, registry, progress);
            progress.advance();
        });
        for (qsizetype i = 0; i < assets.size() && !progress.isCancelled(); ++i) {
            statuses.insert(assets[i], results[i]);
            if (!results[i])
                store.remove(assets[i]);
        }
    };
    const AssetUses uses =
        gatherAssets(level, registry.runtime, store, [&](const AssetUses& round) { load(round.keys()); });
    // What the level no longer uses may come back with an undo, and must not be stale then.
    if (reload == Reload::IfChanged) {
        QList<AssetReference> unused = store.loaded();
        unused.removeIf([&](const AssetReference& asset) { return uses.contains(asset); });
        load(unused);
    }
    if (progress.isCancelled())
        return {};

    Problems problems;
    for (const auto& [asset, use] : uses.asKeyValueRange()) {
        const auto report = [&, &place = use](Severity severity, const QString& message) {
            const QString prefix = place.through.isEmpty() ? QString() : place.through.text() + ": ";
            problems.push_back({severity, place.entity,
                                file.errorAt(prefix + message, place.entity, place.component, place.property)});
        };
        if (const Status& status = statuses[asset]; !status) {
            report(Severity::Error, store.project().shortened(status.error()).toString());
            const bool exists = QFileInfo::exists(store.project().sourcePath(asset.path));
            problems.back().code = exists ? "broken_asset" : missingAssetCode;
            problems.back().subject = asset.path.text();
            continue;
        }
        for (const Error& warning : store.find(asset)->warnings)
            report(Severity::Warning, warning.toString());
        for (const QString& missing : store.find(asset)->missing)
            report(Severity::Warning,
                   Text::tr("%1 names '%2', which is missing or unreadable.").arg(asset.path.text(), missing));
    }
    return problems;
}

} // namespace skerry
