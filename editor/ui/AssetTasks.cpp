#include "editor/ui/AssetTasks.h"

#include "editor/pipeline/AssetCopying.h"
#include "editor/pipeline/Exporting.h"

namespace skerry {

void AssetTasks::import(const QStringList& files)
{
    const auto work = [files, assets = m_bench.assets(), &registry = m_bench.registry()](Progress& progress) {
        return importFiles(files, *assets, registry, progress);
    };
    m_bench.jobs().submit(work, [this](const Result<std::vector<AddedAsset>>& added) {
        if (!added) {
            Q_EMIT failed(Text::tr("Not Imported"), added.error());
            return;
        }
        for (const AddedAsset& asset : *added) {
            placeLoaded(asset.reference);
            Q_EMIT done(Text::tr("Imported %1").arg(asset.reference.path.text()));
        }
    });
}

void AssetTasks::place(const AssetReference& asset)
{
    const auto work = [asset, assets = m_bench.assets(), &registry = m_bench.registry()](Progress& progress) {
        progress.begin(Text::tr("Importing"), 0);
        return loadAsset(asset, *assets, registry, progress);
    };
    m_bench.jobs().submit(work, [this, asset](const Status& status) {
        if (status)
            placeLoaded(asset);
        else
            Q_EMIT failed(Text::tr("Not Placed"), status.error());
    });
}

void AssetTasks::placeLoaded(const AssetReference& asset)
{
    if (const auto entity = entityForAsset(asset, *m_bench.assets(), m_bench.registry()))
        m_viewport.place(*entity);
}

void AssetTasks::exportTo(const QString& folder, bool allowUnwinnable)
{
    const auto work = [project = m_bench.project(),
                       request = ExportRequest{folder, m_bench.levelName(), allowUnwinnable},
                       &registry = m_bench.registry()](Progress& progress) {
        return exportGame(project, request, registry, progress);
    };
    m_bench.jobs().submit(work, [this, folder](const Result<Problems>& exported) {
        if (exported)
            Q_EMIT done(Text::tr("Exported. Start the game with %1/play").arg(folder));
        else
            Q_EMIT failed(Text::tr("Not Exported"), exported.error());
    });
}

QString AssetTasks::importFilter() const
{
    QStringList filters;
    QStringList everything;
    for (const Importer& importer : m_bench.registry().importers) {
        everything.append("*." + importer.suffixes.join(" *."));
        filters.append(importer.label + " (" + everything.last() + ')');
    }
    filters.prepend(Text::tr("All that can be imported (%1)").arg(everything.join(' ')));
    return filters.join(";;");
}

} // namespace skerry
