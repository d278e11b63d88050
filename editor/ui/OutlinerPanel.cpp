#include "editor/ui/OutlinerPanel.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTreeView>
#include <QVBoxLayout>

namespace skerry {

OutlinerPanel::OutlinerPanel(Document& document, const std::function<void()>& frame)
    : m_document(document), m_model(document), m_tree(new QTreeView)
{
    auto* search = new QLineEdit;
    search->setObjectName("outlinerSearch");
    search->setPlaceholderText(Text::tr("Search"));
    search->setClearButtonEnabled(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(search);
    layout->addWidget(m_tree);

    m_tree->setModel(&m_model);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setEditTriggers(QAbstractItemView::SelectedClicked);
    m_tree->setDragDropMode(QAbstractItemView::DragDrop);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setMinimumSectionSize(22);
    m_tree->header()->setDefaultSectionSize(22);
    m_tree->header()->setSectionResizeMode(OutlinerModel::NameColumn, QHeaderView::Stretch);

    connect(search, &QLineEdit::textChanged, &m_model, &OutlinerModel::setSearch);
    connect(&document, &Document::selectionChanged, this, &OutlinerPanel::showSelection);
    connect(&document, &Document::entitiesChanged, this, [this] { m_tree->viewport()->update(); });
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinerPanel::takeSelection);
    connect(m_tree, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_expanded.insert(OutlinerModel::idOf(index)); });
    connect(m_tree, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_expanded.remove(OutlinerModel::idOf(index)); });
    connect(m_tree, &QTreeView::doubleClicked, this, [frame](const QModelIndex& index) {
        if (index.column() == OutlinerModel::NameColumn)
            frame();
    });
    connect(m_tree, &QTreeView::pressed, this, [this](const QModelIndex& index) {
        if (index.column() != OutlinerModel::NameColumn)
            m_model.toggle(index);
    });
    connect(&m_model, &QAbstractItemModel::modelReset, this, &OutlinerPanel::restoreExpansion);
    connect(&m_model, &QAbstractItemModel::rowsInserted, this, &OutlinerPanel::showSelection);
}

void OutlinerPanel::renameSelected()
{
    m_tree->edit(m_model.indexOf(m_document.selection().last()));
}

void OutlinerPanel::restoreExpansion()
{
    for (const EntityId& id : QSet(m_expanded))
        m_tree->expand(m_model.indexOf(id));
    showSelection();
}

void OutlinerPanel::showSelection()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QItemSelection selection;
    for (const EntityId& id : m_document.selection()) {
        if (const QModelIndex index = m_model.indexOf(id); index.isValid())
            selection.select(index, index);
    }
    m_tree->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty()) {
        m_tree->selectionModel()->setCurrentIndex(selection.last().topLeft(), QItemSelectionModel::NoUpdate);
        m_tree->scrollTo(m_tree->currentIndex());
    }
}

void OutlinerPanel::takeSelection()
{
    // Rows also lose their selection when the model moves them, which is not the user's doing.
    if (m_isSyncing || m_model.isChanging())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    EntityIds ids;
    for (const QModelIndex& index : m_tree->selectionModel()->selectedIndexes())
        ids.append(OutlinerModel::idOf(index));
    m_document.select(ids);
}

} // namespace skerry
