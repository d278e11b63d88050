#include "editor/ui/PalettePanel.h"

#include "editor/document/PrefabEditing.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/Theme.h"

#include <QMimeData>

namespace skerry {

namespace {

/// Holds a group and a label on two lines, or the path of a prefab.
constexpr auto paletteType = "application/x-skerry-palette";

} // namespace

PalettePanel::PalettePanel(Workbench& bench, Viewport& viewport) : m_bench(bench), m_viewport(viewport)
{
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({28, 28});
    setGridSize({76, 70});
    setWordWrap(true);
    setDragDropMode(DragOnly);
    connect(this, &QListWidget::itemDoubleClicked, this, [this](const QListWidgetItem* item) {
        place(item->data(Qt::UserRole).toString(), m_viewport.spotInView());
    });
    connect(&viewport, &Viewport::dropped, this, [this](const QMimeData& dropped, const DropSpot& spot) {
        if (dropped.hasFormat(paletteType))
            place(QString::fromUtf8(dropped.data(paletteType)), spot.position);
    });
    connect(&bench, &Workbench::preparationEnded, this, &PalettePanel::refresh);
    refresh();
}

void PalettePanel::refresh()
{
    QList<AssetPath> prefabs = m_bench.project().prefabs() + m_bench.document().level().prefabs.keys();
    std::ranges::sort(prefabs, {}, &AssetPath::text);
    prefabs.erase(std::unique(prefabs.begin(), prefabs.end()), prefabs.end());
    if (std::exchange(m_prefabs, prefabs) == prefabs && count() > 0)
        return;

    clear();
    const auto add = [this](const QString& iconName, const QString& label, const QString& key, const QString& tooltip) {
        auto* item = new QListWidgetItem(icon(iconName), label, this);
        item->setData(Qt::UserRole, key);
        item->setToolTip("<p>" + tooltip.toHtmlEscaped() + "</p>");
        item->setSizeHint(gridSize());
    };
    for (const AssetPath& source : prefabs)
        add("prefab", prefabName(source), source.text(), source.text());
    for (const auto& [group, entries] : m_bench.registry().palette.asKeyValueRange()) {
        for (const auto& [label, entity] : entries.asKeyValueRange()) {
            const QString tooltip = m_bench.document().typeNamed(entity.components.keys().value(0))->tooltip;
            add(paletteIconName(label, entity), label, group + '\n' + label, tooltip);
        }
    }
}

QMimeData* PalettePanel::mimeData(const QList<QListWidgetItem*>& items) const
{
    auto* dragged = new QMimeData;
    dragged->setData(paletteType, items.first()->data(Qt::UserRole).toString().toUtf8());
    return dragged;
}

void PalettePanel::place(const QString& key, glm::vec3 position)
{
    if (key.contains('\n'))
        m_viewport.place(m_bench.registry().palette[key.section('\n', 0, 0)][key.section('\n', 1)], position);
    else if (const Status added = addInstance(m_bench.document(), AssetPath(key), position); !added)
        showError(window(), Text::tr("Not Placed"), added.error());
}

} // namespace skerry
