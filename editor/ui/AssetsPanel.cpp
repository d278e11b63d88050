#include "editor/ui/AssetsPanel.h"

#include "editor/ui/AssetDetails.h"
#include "editor/ui/AssetGrid.h"
#include "editor/ui/PropertyForm.h"
#include "editor/ui/Theme.h"
#include "runtime/scene/MaterialAsset.h"
#include "runtime/scene/TextureAsset.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>

namespace skerry {

AssetsPanel::AssetsPanel(Workbench& bench, AssetTasks& tasks)
    : m_bench(bench), m_tasks(tasks), m_grid(new AssetGrid(AssetList::of(bench))),
      m_details(new AssetDetails(bench, tasks)), m_splitter(new QSplitter(Qt::Vertical)),
      m_search(m_grid->makeSearchBox()), m_kinds(new QComboBox), m_status(new QWidget), m_summary(new QLabel),
      m_detailsToggle(makeSmallButton("asset_settings", Text::tr("Show the settings of the selected asset")))
{
    setAcceptDrops(true);
    m_grid->setObjectName("asset grid");
    m_grid->setDragDropMode(QAbstractItemView::DragOnly);
    m_grid->setEditTriggers(QAbstractItemView::EditKeyPressed);
    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    m_summary->setObjectName("hint");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setContentsMargins(6, 2, 6, 3);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_splitter->addWidget(makeBrowser());
    m_splitter->addWidget(m_details);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(0, 1);

    m_details->hide();
    m_detailsToggle->setObjectName("asset settings");
    m_detailsToggle->setCheckable(true);
    m_detailsToggle->setText(Text::tr("Settings"));
    m_detailsToggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_splitter);

    connect(m_detailsToggle, &QToolButton::clicked, this, &AssetsPanel::setDetailsShown);
    connect(m_grid, &AssetGrid::activated, this, [this](const QModelIndex& index) {
        const AssetReference asset = m_grid->itemAt(index).asset;
        if (const QString dock = m_bench.registry().importers[asset.kind].dock; !dock.isEmpty())
            m_bench.showDock(dock, asset.path.text());
        else
            m_tasks.use(asset.path);
    });
    connect(m_grid, &AssetGrid::clicked, this, &AssetsPanel::showSelected);
    connect(m_grid, &QWidget::customContextMenuRequested, this, &AssetsPanel::showMenu);
    // Queued, so that the list is whole again when the details look at it.
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &AssetsPanel::showSelected,
            Qt::QueuedConnection);
    connect(m_grid->model(), &QAbstractItemModel::dataChanged, this,
            [this](const QModelIndex& first, const QModelIndex& last) {
                if (const int row = m_grid->selectionModel()->selectedIndexes().value(0).row();
                    row >= first.row() && row <= last.row())
                    showSelected();
            });
    connect(&AssetList::of(bench), &AssetList::renameWanted, &tasks, &AssetTasks::rename);
    connect(&tasks, &AssetTasks::assetsChanged, this, &AssetsPanel::refresh);
    connect(&tasks, &AssetTasks::added, this, &AssetsPanel::reveal);
    showSelected();
}

QWidget* AssetsPanel::makeBrowser()
{
    auto* status = new QHBoxLayout(m_status);
    status->setContentsMargins({});
    status->addWidget(m_summary, 1);
    status->addWidget(m_detailsToggle);

    auto* browser = new QWidget;
    m_column = new QVBoxLayout(browser);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addLayout(m_header = makeHeader());
    m_column->addWidget(m_grid, 1);
    m_column->addWidget(m_status);
    return browser;
}

QBoxLayout* AssetsPanel::makeHeader()
{
    m_kinds->setObjectName("asset kinds");
    m_kinds->addItem(Text::tr("All"));
    for (const auto& [kind, importer] : m_bench.registry().importers.asKeyValueRange())
        m_kinds->addItem(icon(kind), importer.label, kind);
    m_kinds->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kinds->setMinimumContentsLength(5);
    m_kinds->view()->setMinimumWidth(130);
    connect(m_kinds, &QComboBox::currentIndexChanged, this, [this] {
        const QString kind = m_kinds->currentData().toString();
        const Importer importer = m_bench.registry().importers[kind];
        // Until its preview is made, a file may be of any kind that has its suffix.
        m_grid->setTest([=](const AssetList::Item& item) {
            return kind.isEmpty() || (item.preview ? item.kind() == kind : importer.accepts(item.asset.path.text()));
        });
    });

    auto* header = new QHBoxLayout;
    header->setContentsMargins(4, 4, 4, 4);
    header->setSpacing(3);
    header->addWidget(m_search, 1);
    header->addWidget(m_kinds);
    const auto addButton = [&](const QString& name, const QString& tooltip, void (AssetsPanel::*run)()) {
        QToolButton* button = makeSmallButton(name, tooltip);
        button->setObjectName("assets " + name);
        button->setIconSize({16, 16});
        connect(button, &QToolButton::clicked, this, run);
        header->addWidget(button);
    };
    addButton("new_material", Text::tr("New asset"), &AssetsPanel::showNewMenu);
    addButton("import", Text::tr("Import files, without placing them"), &AssetsPanel::askForFiles);
    return header;
}

void AssetsPanel::refresh()
{
    AssetList::of(m_bench).refresh();
}

void AssetsPanel::showSelected()
{
    if (m_grid->isHeld())
        return;
    const AssetList::Item* item = m_grid->selectedItem();
    m_summary->setText(item ? item->summary() : Text::tr("Drop files here to import."));
    m_summary->setToolTip(m_summary->text());
    m_details->showItem(item);
}

/// Only ever on request, since tiles that move under the pointer would spoil a double click or a drag.
void AssetsPanel::setDetailsShown(bool isShown)
{
    m_detailsToggle->setChecked(isShown);
    if (isShown != m_details->isHidden())
        return;
    m_details->setVisible(isShown);
    const bool isWide = m_splitter->orientation() == Qt::Horizontal;
    m_splitter->setSizes(isWide ? QList{width() - 300, 300} : QList{height() * 2 / 5, height() * 3 / 5});
    m_grid->scrollTo(m_grid->currentIndex());
}

void AssetsPanel::showMenu(QPoint point)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const QPersistentModelIndex index = m_grid->indexAt(point); index.isValid()) {
        const AssetPath path = m_grid->itemAt(index).asset.path;
        const QString kind = m_grid->itemAt(index).kind();
        const bool isForSurfaces = kind == "material" || kind == TextureAsset::kind;
        menu->addAction(isForSurfaces ? Text::tr("Apply to Selection") : Text::tr("Place"), this,
                        [this, path] { m_tasks.use(path); })
            ->setEnabled(isForSurfaces || m_bench.registry().importers[kind].place);
        menu->addAction(Text::tr("Settings"), this, [this] { setDetailsShown(true); });
        menu->addAction(Text::tr("Rename"), this, [this, index] { m_grid->edit(index); })
            ->setEnabled(!isInStarterKit(path));
        menu->addAction(Text::tr("Open Its Folder"), this, [file = QFileInfo(m_bench.project().sourcePath(path))] {
            QDesktopServices::openUrl(QUrl::fromLocalFile(file.path()));
        });
        if (const AssetReference model = m_grid->itemAt(index).asset;
            kind == MaterialAsset::kind || m_bench.assets()->tableOfKind(kind))
            menu->addAction(Text::tr("Duplicate"), this, [this, model] { create(model); });
        menu->addSeparator();
    }
    addNewActions(*menu->addMenu(icon("new_material"), Text::tr("New")));
    menu->addAction(icon("import"), Text::tr("Import…"), this, &AssetsPanel::askForFiles);
    menu->popup(m_grid->viewport()->mapToGlobal(point));
}

void AssetsPanel::reveal(const AssetPath& path)
{
    m_grid->select(path);
    if (m_grid->currentIndex().isValid())
        return;
    m_search->clear();
    m_kinds->setCurrentIndex(0);
    m_grid->select(path);
}

void AssetsPanel::showNewMenu()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addNewActions(*menu);
    menu->popup(QCursor::pos());
}

void AssetsPanel::addNewActions(QMenu& menu)
{
    for (const QString& kind : m_bench.registry().importers.keys()) {
        if (kind == MaterialAsset::kind || m_bench.assets()->tableOfKind(kind))
            menu.addAction(icon(kind), labelOf(kind), this, [this, kind] { create({kind, {}}); });
    }
}

void AssetsPanel::create(const AssetReference& model)
{
    if (!m_tasks.create(model))
        return;
    setDetailsShown(true);
    m_grid->setFocus();
    m_grid->edit(m_grid->currentIndex());
}

void AssetsPanel::askForFiles()
{
    m_tasks.add(QFileDialog::getOpenFileNames(this, Text::tr("Import"), {}, m_tasks.importFilter()));
}

void AssetsPanel::dragEnterEvent(QDragEnterEvent* event)
{
    // Never a move, after which the file manager would delete its file.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!draggedFiles(*event->mimeData()).isEmpty());
}

void AssetsPanel::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_tasks.add(draggedFiles(*event->mimeData()));
}

void AssetsPanel::resizeEvent(QResizeEvent* /*event*/)
{
    const bool isWide = width() > 560;
    if (isWide == (m_splitter->orientation() == Qt::Horizontal))
        return;
    m_splitter->setOrientation(isWide ? Qt::Horizontal : Qt::Vertical);
    // A wide dock is a low one, and has no line to spare.
    (isWide ? m_header : m_column)->addWidget(m_status, isWide ? 3 : 0);
    m_detailsToggle->setToolButtonStyle(isWide ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    m_details->hide();
    setDetailsShown(isWide);
}

} // namespace skerry
