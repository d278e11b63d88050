#include "editor/pipeline/AssetRenaming.h"

#include "editor/pipeline/AssetListing.h"
#include "editor/pipeline/AssetLoading.h"
#include "editor/pipeline/AssetSettings.h"
#include "runtime/core/Files.h"

#include <QRegularExpression>

namespace skerry {

namespace {

Result<AssetPath> renamedPath(const AssetPath& asset, const QString& name, const Project& project)
{
    const QString path = project.sourcePath(asset);
    if (isInStarterKit(asset))
        return Error{Text::tr("The starter kit cannot be changed."), asset.text()};
    if (name.isEmpty() || name.contains(QRegularExpression(R"(^\.|[/\\:*?"<>|\x00-\x1f])")))
        return Error{Text::tr(R"(A name cannot be empty, start with a dot, or hold any of / \ : * ? " < > |)"), path};
    const qsizetype start = asset.text().lastIndexOf('/') + 1;
    AssetPath renamed(QString(asset.text()).replace(start, assetName(asset).size(), name));
    if (QFileInfo::exists(project.sourcePath(renamed)))
        return Error{Text::tr("This file exists already. Choose another name."), project.sourcePath(renamed)};
    return renamed;
}

/// Whether a model's own file names the image.
bool readsImage(const AssetReference& model, const QString& image, const AssetStore& store,
                const EditorRegistry& registry, const Progress& progress)
{
    const auto imported = freshImport(model, store, registry, progress);
    const QDir folder = QFileInfo(store.project().sourcePath(model.path)).dir();
    return imported && std::ranges::any_of(imported->inputs, [&](const ImportedAsset::Input& input) {
               return QDir::cleanPath(folder.filePath(input.path)) == image;
           });
}

/// A file that does not mention the asset may well be broken.
Status followInText(const QString& path, const decltype(Importer::followRename)& follow, RenamePlan& plan)
{
    SKERRY_TRY(text, readFile(path, megabyte));
    const auto followed = follow(text, plan.from, plan.to);
    if (!followed && text.contains(QFileInfo(plan.from.text()).fileName().toUtf8()))
        return Error{followed.error().message, path, followed.error().line};
    if (followed && *followed != text)
        plan.steps.emplace_back(FileEdit{path, text, *followed});
    return {};
}

} // namespace

Result<RenamePlan> planRename(const AssetPath& asset, const QString& newName, const AssetStore& store,
                              const EditorRegistry& registry, Progress& progress)
{
    const Project& project = store.project();
    SKERRY_TRY(renamed, renamedPath(asset, newName.trimmed(), project));
    RenamePlan plan{asset, renamed, {}};
    const QString path = project.sourcePath(asset);
    const bool isImage = registry.importers[TextureAsset::kind].accepts(path);

    const std::vector<AssetReference> others = listAssets(project, registry);
    progress.begin(Text::tr("Renaming"), static_cast<int>(others.size()));
    for (const AssetReference& other : others) {
        progress.advance();
        if (const auto follow = registry.importers[other.kind].followRename; follow && !isInStarterKit(other.path))
            SKERRY_CHECK(followInText(project.sourcePath(other.path), follow, plan));
        const auto place = settingsPlaceOf(other, store);
        if (!place || isInStarterKit(other.path))
            continue;
        // A broken file stops the renaming, since it may hold a reference.
        SKERRY_TRY(file, place->load());
        Fields fields = file.fields();
        place->type->visitTexts(fields, PropertyKind::Asset, [&](const Property&, QString& named) {
            if (QDir::cleanPath(named) == asset.text())
                named = plan.to.text();
        });
        if (isImage && other.kind == Model::kind && readsImage(other, path, store, registry, progress)) {
            Rows links = std::get<Rows>(fields.value("textures", Rows()));
            links.push_back({{{"name", QFileInfo(path).fileName()}, {"texture", renamed.text()}}});
            fields.insert("textures", links);
        }
        SKERRY_CHECK(progress.check());
        if (fields != file.fields())
            plan.steps.emplace_back(FileEdit{place->path, file.bytes(), file.textWith(fields)});
    }

    plan.steps.emplace_back(FileMove{path, project.sourcePath(renamed)});
    if (QFileInfo::exists(path + ImportSettings::suffix))
        plan.steps.emplace_back(
            FileMove{path + ImportSettings::suffix, project.sourcePath(renamed) + ImportSettings::suffix});
    return plan;
}

} // namespace skerry
