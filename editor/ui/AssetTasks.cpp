#include "editor/ui/AssetTasks.h"

#include "editor/document/AssetAssigning.h"
#include "editor/pipeline/AssetCopying.h"
#include "editor/pipeline/AssetSettings.h"
#include "editor/ui/AssetList.h"
#include "runtime/scene/Model.h"
#include "runtime/scene/TextureAsset.h"

#include <QDirIterator>

namespace skerry {

namespace {

bool isForSurfaces(const AssetReference& asset)
{
    return asset.kind == MaterialAsset::kind || asset.kind == TextureAsset::kind;
}

/// Opens folders, and leaves out companions such as .bin and .mtl files, which come in with their models.
QStringList importableAmong(const QStringList& paths, const EditorRegistry& registry)
{
    QStringList files = paths;
    for (const QString& path : paths) {
        for (QDirIterator inner(path, QDir::Files, QDirIterator::Subdirectories); inner.hasNext();)
            files.append(inner.next());
    }
    files.removeIf([&](const QString& file) { return !registry.kindOf(file); });
    // If there are none, the import says why.
    return files.isEmpty() ? paths : files;
}

} // namespace

AssetTasks::AssetTasks(Workbench& bench, Viewport& viewport, QWidget& window)
    : m_bench(bench), m_viewport(viewport), m_window(window), m_edits(bench),
      m_watcher(bench.project(), assetFolders(bench.registry()))
{
    connect(&viewport, &Viewport::dropped, this, &AssetTasks::drop);
    connect(&m_edits, &AssetEdits::filesChanged, this, &AssetTasks::assetsChanged);
    connect(&m_edits, &AssetEdits::failed, this,
            [this](const Error& error) { Q_EMIT failed(Text::tr("Not Changed"), error); });
    connect(&m_watcher, &AssetWatcher::changed, this, [this] {
        m_bench.prepare(Reload::IfChanged);
        Q_EMIT assetsChanged();
    });
}

void AssetTasks::drop(const QMimeData& data, const DropSpot& spot)
{
    if (const AssetPath asset = draggedAsset(data); !asset.isEmpty())
        use(asset, spot);
    else
        import(draggedFiles(data), spot);
}

void AssetTasks::import(const QStringList& files, const std::optional<DropSpot>& spot)
{
    if (std::ranges::any_of(files, [](const QString& path) { return QFileInfo(path).isDir(); })) {
        add(files);
        return;
    }
    const EditorRegistry& registry = m_bench.registry();
    // Images that come with a model are its textures, however much like heights they look.
    const bool hasModel =
        std::ranges::any_of(files, [&](const QString& file) { return registry.importers[Model::kind].accepts(file); });
    QStringList plain;
    for (const QString& file : importableAmong(files, registry)) {
        const auto kind = hasModel ? Error() : kindOfFile(file, registry, KindBy::Content);
        if (kind && registry.importDialogs.contains(*kind))
            registry.importDialogs[*kind](file, m_bench, &m_window);
        else
            plain.append(file);
    }
    copyIn(plain, [this, spot, hasModel](const AssetReference& asset) {
        if (hasModel ? asset.kind != Model::kind : isForSurfaces(asset) && !spot)
            return;
        // The file is imported either way, so having nowhere to go is no failure.
        static_cast<void>(useLoaded(asset, spot));
    });
}

void AssetTasks::add(const QStringList& files)
{
    copyIn(importableAmong(files, m_bench.registry()), [](const AssetReference&) {});
}

void AssetTasks::copyIn(const QStringList& files, const std::function<void(const AssetReference&)>& then)
{
    if (files.isEmpty())
        return;
    const auto work = [files, assets = m_bench.assets(), &registry = m_bench.registry()](Progress& progress) {
        return importFiles(files, *assets, registry, progress, KindBy::Content);
    };
    m_bench.jobs().submit(work, [this, then](const Result<std::vector<AddedAsset>>& copied) {
        if (!copied) {
            Q_EMIT failed(Text::tr("Not Imported"), copied.error());
            return;
        }
        Q_EMIT assetsChanged();
        Q_EMIT added(copied->front().reference.path);
        for (const AddedAsset& asset : *copied) {
            then(asset.reference);
            Q_EMIT done(Text::tr("Imported %1").arg(asset.reference.path.text()));
        }
    });
}

void AssetTasks::use(const AssetPath& asset, const std::optional<DropSpot>& spot)
{
    const auto work = [asset, assets = m_bench.assets(),
                       &registry = m_bench.registry()](Progress& progress) -> Result<AssetReference> {
        progress.begin(Text::tr("Importing"), 0);
        SKERRY_TRY(kind, kindOfFile(assets->project().sourcePath(asset), registry, KindBy::Content));
        SKERRY_CHECK(loadAsset({kind, asset}, *assets, registry, progress));
        return AssetReference{kind, asset};
    };
    m_bench.jobs().submit(work, [this, spot](const Result<AssetReference>& loaded) {
        if (!loaded)
            Q_EMIT failed(Text::tr("Not Placed"), loaded.error());
        else if (const Status used = useLoaded(*loaded, spot); !used)
            Q_EMIT done(used.error().message);
    });
}

Status AssetTasks::useLoaded(const AssetReference& asset, const std::optional<DropSpot>& spot)
{
    if (isForSurfaces(asset))
        return dress(asset, spot);
    const auto entity = entityForAsset(asset, *m_bench.assets(), m_bench.registry());
    if (!entity)
        return Error{Text::tr("%1 cannot be placed. Drag it onto a property instead.").arg(assetName(asset.path))};
    m_viewport.place(*entity, spot ? std::optional(spot->position) : std::nullopt);
    return {};
}

Status AssetTasks::dress(const AssetReference& asset, const std::optional<DropSpot>& spot)
{
    const Document& document = m_bench.document();
    EntityIds ids = spot ? EntityIds{spot->entity} : document.selection();
    ids.removeIf(
        [&](const EntityId& id) { return !takesMaterial(document.level().entities.value(id), document.catalog()); });
    if (ids.isEmpty())
        return Error{Text::tr("Drag %1 onto a blockout or a model.").arg(assetName(asset.path))};
    SKERRY_TRY(material, asset.kind == TextureAsset::kind ? m_edits.materialFor(asset.path) : asset.path);
    return assignMaterial(m_bench, ids, material, spot ? std::optional(spot->ray) : std::nullopt);
}

void AssetTasks::set(const AssetReference& asset, const QString& property, const std::optional<Value>& value,
                     bool continues)
{
    if (const Status status = m_edits.set(asset, property, value, continues); !status) {
        Q_EMIT assetsChanged();
        Q_EMIT failed(Text::tr("Not Changed"), status.error());
    }
}

void AssetTasks::rename(const AssetPath& asset, const QString& name)
{
    const auto work = [asset, name, assets = m_bench.assets(), &registry = m_bench.registry()](Progress& progress) {
        return planRename(asset, name, *assets, registry, progress);
    };
    m_bench.jobs().submit(work, [this](const Result<RenamePlan>& plan) {
        if (const Status renamed = plan ? m_edits.rename(*plan) : plan.error())
            Q_EMIT added(plan->to);
        else
            Q_EMIT failed(Text::tr("Not Renamed"), renamed.error());
    });
}

bool AssetTasks::create(const AssetReference& model)
{
    const auto made = [&]() -> Result<AssetPath> {
        if (model.path.isEmpty())
            return m_edits.create(model.kind, labelOf(model.kind));
        SKERRY_TRY(file, settingsPlaceOf(model, *m_bench.assets()).value().load());
        return m_edits.create(model.kind, assetName(model.path), file.fields());
    }();
    if (made)
        Q_EMIT added(*made);
    else
        Q_EMIT failed(Text::tr("Not Created"), made.error());
    return bool(made);
}

QString AssetTasks::importFilter() const
{
    QStringList filters;
    QStringList everything;
    for (const Importer& importer : m_bench.registry().importers) {
        everything.append("*." + importer.suffixes.join(" *."));
        filters.append(importer.fileFilter());
    }
    filters.prepend(Text::tr("All that can be imported (%1)").arg(everything.join(' ')));
    return filters.join(";;");
}

} // namespace skerry
