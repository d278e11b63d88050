#include "editor/ui/OutlinerPanel.h"

#include "editor/ui/Theme.h"

#include <QScopedValueRollback>

namespace skerry {

namespace {

EntityId idOf(const QTreeWidgetItem* item)
{
    return EntityId(item->data(0, Qt::UserRole).toString());
}

} // namespace

OutlinerPanel::OutlinerPanel(Document& document) : m_document(document)
{
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setIndentation(14);
    followEdit(document.level().entities.keys());
    sortByColumn(0, Qt::AscendingOrder);
    setSortingEnabled(true);

    connect(&document, &Document::entitiesChanged, this, &OutlinerPanel::followEdit);
    connect(&document, &Document::selectionChanged, this, &OutlinerPanel::showSelection);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &OutlinerPanel::takeSelection);
}

QTreeWidgetItem* OutlinerPanel::parentOf(const QTreeWidgetItem* item) const
{
    return item->parent() || !item->treeWidget() ? item->parent() : invisibleRootItem();
}

void OutlinerPanel::followEdit(const EntityIds& ids)
{
    const QScopedValueRollback following(m_isFollowing, true);
    const Level& level = m_document.level();

    // Every item that changes place leaves the tree first, so that parents and children can come in any order.
    QList<QTreeWidgetItem*> loose;
    for (const EntityId& id : ids) {
        QTreeWidgetItem*& item = m_items[id];
        if (!item) {
            item = new QTreeWidgetItem;
            item->setData(0, Qt::UserRole, id.text());
        }
        const Entity entity = level.entities.value(id);
        item->setText(0, level.displayName(id));
        const QString kind = entity.components.isEmpty() ? "entity" : entity.components.firstKey();
        if (item->data(0, Qt::UserRole + 1) != kind) {
            item->setData(0, Qt::UserRole + 1, kind);
            item->setIcon(0, icon(kind));
        }

        QTreeWidgetItem* parent = parentOf(item);
        if (parent && level.entities.contains(id) && idOf(parent) == entity.parent())
            continue;
        if (parent)
            parent->removeChild(item);
        loose.append(item);
    }
    for (QTreeWidgetItem* item : loose) {
        if (const auto entity = level.entities.find(idOf(item)); entity != level.entities.end())
            m_items.value(entity->parent(), invisibleRootItem())->addChild(item);
        else
            delete m_items.take(idOf(item));
    }
    if (!loose.isEmpty())
        showSelection();
}

void OutlinerPanel::showSelection()
{
    const QScopedValueRollback following(m_isFollowing, true);
    QItemSelection selection;
    for (const EntityId& id : m_document.selection())
        selection.select(indexFromItem(m_items.value(id)), indexFromItem(m_items.value(id)));
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty()) {
        selectionModel()->setCurrentIndex(selection.last().topLeft(), QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
    }
}

void OutlinerPanel::takeSelection()
{
    if (m_isFollowing)
        return;
    EntityIds ids;
    for (const QTreeWidgetItem* item : selectedItems())
        ids.append(idOf(item));
    // The tree shows this already, and setting it again would break a Shift-click range.
    disconnect(&m_document, &Document::selectionChanged, this, &OutlinerPanel::showSelection);
    m_document.select(ids);
    connect(&m_document, &Document::selectionChanged, this, &OutlinerPanel::showSelection);
}

} // namespace skerry
