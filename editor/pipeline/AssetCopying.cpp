#include "editor/pipeline/AssetCopying.h"

#include "editor/pipeline/AssetLoading.h"
#include "editor/pipeline/AssetSettings.h"
#include "editor/pipeline/ClipMerging.h"
#include "runtime/core/Files.h"
#include "runtime/scene/CacheFile.h"

#include <tbb/parallel_for.h>

namespace skerry {

namespace {

struct Source {
    QFileInfo file;
    QString kind;
    ImportedAsset imported;

    QString pathOf(const ImportedAsset::Input& input) const
    {
        return QDir::cleanPath(file.absoluteDir().filePath(input.path));
    }
};

Result<Source> readSource(const QString& path, const EditorRegistry& registry, KindBy kindBy, const Progress& progress)
{
    const QFileInfo file(path);
    if (!file.isFile())
        return Error{Text::tr("The file does not exist."), path};
    SKERRY_TRY(kind, kindOfFile(path, registry, kindBy));
    SKERRY_TRY(imported, registry.importers.value(kind).import({file.absoluteFilePath(), {}, progress}));
    std::erase_if(imported.inputs, [](const ImportedAsset::Input& input) {
        return input.content == Hash::None && input.path.startsWith("../");
    });
    return Source{file, kind, std::move(imported)};
}

/// The deepest folder that holds the file and all that it names.
QDir commonFolder(const Source& source)
{
    QDir folder = source.file.absoluteDir();
    for (const ImportedAsset::Input& input : source.imported.inputs) {
        while (folder.relativeFilePath(source.pathOf(input)).startsWith("../") && folder.cdUp()) {
        }
    }
    return folder;
}

/// Returns the asset's path in the project.
Result<AssetPath> copyIntoAssets(const Source& source, const Project& project)
{
    const QDir from = commonFolder(source);
    if (!QDir(project.filePath("assets")).relativeFilePath(from.filePath("x")).startsWith("../"))
        return AssetPath(QDir(project.folder()).relativeFilePath(source.file.absoluteFilePath()));

    QString folder = "assets/";
    const auto targetOf = [&](const ImportedAsset::Input& input) {
        return project.filePath(folder + from.relativeFilePath(source.pathOf(input)));
    };
    const auto fits = [&](const ImportedAsset::Input& input) {
        // Importing a model again is no clash with the settings that it has been given here.
        const bool isOwnSettings = input.content == Hash::None && input.path.endsWith(ImportSettings::suffix);
        return isOwnSettings || !QFileInfo::exists(targetOf(input)) || contentOf(targetOf(input)) == input.content;
    };
    for (int attempt = 2; !std::ranges::all_of(source.imported.inputs, fits); ++attempt)
        folder = QString("assets/%1-%2/").arg(source.file.baseName(), QString::number(attempt));

    for (const ImportedAsset::Input& input : source.imported.inputs) {
        if (input.content != Hash::None && !QFileInfo::exists(targetOf(input)))
            SKERRY_CHECK(copyFile(source.pathOf(input), targetOf(input)));
    }
    return AssetPath(folder + from.relativeFilePath(source.file.absoluteFilePath()));
}

/// Writes import settings for a model that has none, and came with files of clips that fit it.
Status linkClipFiles(const std::vector<Result<Source>>& sources, const std::vector<AddedAsset>& added,
                     const Project& project)
{
    std::vector<std::pair<AssetReference, Model::Data>> bodies;
    std::vector<std::pair<AssetReference, Model::Data>> clipFiles;
    for (size_t i = 0; i < added.size() && added.size() > 1 && bodies.size() < 2; ++i) {
        if (sources[i]->kind != Model::kind)
            continue;
        auto model = fromBytes<Model::Data>(sources[i]->imported.data).value();
        (model.parts.empty() ? clipFiles : bodies).emplace_back(added[i].reference, std::move(model));
    }
    if (bodies.size() != 1)
        return {};
    Rows clips;
    for (const auto& [file, model] : clipFiles) {
        if (!clipsFittedTo(bodies.front().second, model, {}).empty())
            clips.push_back({{{"file", file.path.text()}}});
    }
    const SettingsPlace place{project.sourcePath(bodies.front().first.path) + ImportSettings::suffix,
                              &typeOf<ImportSettings>()};
    if (clips.empty() || QFileInfo::exists(place.path))
        return {};
    SKERRY_TRY(settings, place.load());
    return writeFile(place.path, settings.textWith({{"clips", clips}}));
}

} // namespace

Result<std::vector<AddedAsset>> importFiles(const QStringList& files, AssetStore& store, const EditorRegistry& registry,
                                            Progress& progress, KindBy kindBy)
{
    progress.begin(Text::tr("Importing"), static_cast<int>(files.size()));
    std::vector<Result<Source>> sources(files.size(), Error{});
    tbb::parallel_for(qsizetype{0}, files.size(), [&](qsizetype i) {
        sources[i] = readSource(files[i], registry, kindBy, progress);
        progress.advance();
    });
    SKERRY_CHECK(progress.check());
    if (const auto failed = std::ranges::find_if(sources, std::logical_not()); failed != sources.end())
        return failed->error();

    std::vector<AddedAsset> added;
    for (const Result<Source>& source : sources) {
        SKERRY_TRY(path, copyIntoAssets(*source, store.project()));
        const AssetReference reference{source->kind, path};
        added.push_back({reference, {}});
        // Settings name other assets, which can only be followed from inside the project.
        if (const auto settings = settingsPlaceOf(reference, store); !settings || !QFileInfo::exists(settings->path))
            SKERRY_CHECK(
                writeCacheFile(store.project().cachePath(store.cacheName(reference)), toBytes(source->imported)));
    }
    SKERRY_CHECK(linkClipFiles(sources, added, store.project()));
    for (auto& [reference, description] : added) {
        SKERRY_TRY(imported, freshImport(reference, store, registry, progress));
        SKERRY_CHECK(store.add(reference, imported));
        description = registry.importers.value(reference.kind).describe(imported);
        description["path"] = reference.path.text();
    }
    return added;
}

std::optional<Entity> entityForAsset(const AssetReference& asset, const AssetStore& store,
                                     const EditorRegistry& registry)
{
    const auto place = registry.importers.value(asset.kind).place;
    const auto loaded = store.find(asset);
    const auto* model = dynamic_cast<const Model*>(loaded.get());
    if (!place || !loaded || (model && model->parts().empty()))
        return std::nullopt;
    Entity entity = place(asset.path, *loaded);
    entity.placement.insert("name", labelOf(QFileInfo(asset.path.text()).baseName()));
    return entity;
}

} // namespace skerry
