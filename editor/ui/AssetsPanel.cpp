#include "editor/ui/AssetsPanel.h"

#include "editor/ui/AssetList.h"
#include "editor/ui/Theme.h"

namespace skerry {

AssetsPanel::AssetsPanel(const Workbench& bench, const std::function<void(const AssetReference&)>& place)
    : m_bench(bench)
{
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    for (const QString& title : {Text::tr("Project"), Text::tr("Starter kit")}) {
        auto* group = new QTreeWidgetItem(this, {title});
        group->setIcon(0, icon("open"));
        group->setExpanded(true);
    }
    connect(this, &QTreeWidget::itemActivated, this, [this, place](const QTreeWidgetItem* item) {
        if (item->parent())
            place(m_listed.at(item->data(0, Qt::UserRole).toInt()));
    });
    refresh();
}

void AssetsPanel::refresh()
{
    std::vector<AssetReference> assets = listAssets(m_bench.project(), m_bench.registry());
    const auto isPlaceable = [this](const AssetReference& asset) {
        return bool(m_bench.registry().importers[asset.kind].place);
    };
    std::ranges::stable_partition(assets, isPlaceable);
    if (std::exchange(m_listed, assets) == assets)
        return;
    for (const int group : {0, 1})
        qDeleteAll(topLevelItem(group)->takeChildren());
    for (int i = 0; i < std::ssize(assets); ++i) {
        const QString path = assets[i].path.text();
        auto* item = new QTreeWidgetItem(topLevelItem(path.startsWith("kit/") ? 1 : 0), {path.section('/', 1)});
        item->setData(0, Qt::UserRole, i);
        item->setIcon(0, icon(assets[i].kind));
        item->setToolTip(0, isPlaceable(assets[i]) ? Text::tr("Double-click to place it.")
                                                   : Text::tr("Choose it for a property in the Inspector."));
    }
}

} // namespace skerry
