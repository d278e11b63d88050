#include "plugins/puzzle/editor/PatternList.h"

#include "editor/document/Workbench.h"
#include "editor/pipeline/AssetListing.h"
#include "editor/ui/AssetGrid.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/PropertyForm.h"
#include "plugins/puzzle/editor/Generator.h"
#include "plugins/puzzle/editor/PatternEditing.h"
#include "plugins/puzzle/runtime/PatternAsset.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QPointer>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace skerry::puzzle {

namespace {

struct GeneratorRequest {
    int width = 6;
    int height = 6;
    Difficulty difficulty = Difficulty::Medium;
    int seed = 1;

    static PropertyTable<GeneratorRequest> table()
    {
        using Self = GeneratorRequest;
        return PropertyTable<Self>("generated_pattern", {})
            .integer("width", &Self::width, {1, largestSide}, Text::tr("The cells across."))
            .integer("height", &Self::height, {1, largestSide}, Text::tr("The cells down."))
            .choice("difficulty", &Self::difficulty, difficultyNames(),
                    Text::tr("A small grid holds no hard pattern; then it is the nearest."))
            .integer("seed", &Self::seed, {0, 1000000}, Text::tr("The same seed gives the same pattern."));
    }
};

} // namespace

PatternList::PatternList(Workbench& bench, const PatternFiles& files, std::function<void(const AssetPath&)> chosen)
    : m_bench(bench), m_files(files), m_chosen(std::move(chosen)), m_grid(new AssetGrid(AssetList::of(bench)))
{
    m_grid->setObjectName("pattern list");
    m_grid->setTest([](const AssetList::Item& item) { return item.asset.kind == PatternAsset::kind; });
    m_grid->setDragDropMode(QAbstractItemView::DragOnly);
    m_grid->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::DoubleClicked);
    m_grid->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeButtons());
    layout->addWidget(m_grid, 1);

    // Both queued, so that the list is whole again. A pattern that appears was just made, renamed or brought back.
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &PatternList::followSelection,
            Qt::QueuedConnection);
    connect(m_grid->model(), &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex&, int row) {
        const AssetPath path = m_grid->itemAt(m_grid->model()->index(row, 0)).asset.path;
        QMetaObject::invokeMethod(this, [this, path] { select(path); }, Qt::QueuedConnection);
    });
}

bool PatternList::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool isDelete = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Delete;
    if (isDelete)
        m_buttons["delete"]->click();
    return isDelete;
}

QLayout* PatternList::makeButtons()
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 4, 4, 4);
    row->setSpacing(2);
    const auto add = [&](const QString& name, const QString& tooltip, const std::function<void()>& run) {
        QToolButton* button = m_buttons[name] = makeSmallButton(name, tooltip);
        button->setObjectName("patterns " + name);
        button->setIconSize({16, 16});
        connect(button, &QToolButton::clicked, this, run);
        row->addWidget(button);
    };
    add("add", Text::tr("New pattern"),
        [this] { showMade(m_files.create(Text::tr("Pattern"), PatternFile::write({}))); });
    add("generate_pattern", Text::tr("Generate a pattern with exactly one solution…"), [this] { generate(); });
    add("import", Text::tr("Read a pattern from a small PNG…"), [this] {
        const QString path = QFileDialog::getOpenFileName(this, Text::tr("Read Pattern"), m_bench.project().folder(),
                                                          Text::tr("Images (*.png)"));
        if (!path.isEmpty())
            readImage(path);
    });
    row->addStretch();
    add("duplicate", Text::tr("Duplicate"), [this] { showMade(m_files.duplicate(selected())); });
    add("rename", Text::tr("Rename (F2)"), [this] { m_grid->edit(m_grid->currentIndex()); });
    add("delete", Text::tr("Delete"), [this] { removeSelected(); });
    return row;
}

AssetPath PatternList::selected() const
{
    return m_grid->selectedItem() ? m_grid->selectedItem()->asset.path : AssetPath();
}

void PatternList::select(const AssetPath& path)
{
    m_grid->select(path);
    followSelection();
}

void PatternList::followSelection()
{
    // One is always open, and the project's own come before the starter kit's.
    for (int row = m_grid->model()->rowCount() - 1; row >= 0 && !m_grid->isHeld() && selected().isEmpty(); --row) {
        const AssetPath path = m_grid->itemAt(m_grid->model()->index(row, 0)).asset.path;
        if (!isInStarterKit(path) || row == 0)
            m_grid->select(path);
    }
    const AssetPath path = selected();
    m_buttons["duplicate"]->setEnabled(!path.isEmpty());
    for (const char* name : {"rename", "delete"})
        m_buttons[name]->setEnabled(!path.isEmpty() && !isInStarterKit(path));
    m_chosen(path);
}

void PatternList::showMade(const Result<AssetPath>& made)
{
    if (made)
        select(*made);
    else if (!isCancellation(made.error()))
        showError(this, Text::tr("Not Created"), made.error());
}

void PatternList::removeSelected()
{
    if (const Status removed = m_files.remove(selected()); !removed)
        showError(this, Text::tr("Not Deleted"), removed.error());
}

void PatternList::readImage(const QString& path)
{
    const auto pattern = readPatternImage(path);
    showMade(pattern ? m_files.create(QFileInfo(path).completeBaseName(), PatternFile::write(*pattern))
                     : pattern.error());
}

void PatternList::generate()
{
    QDialog dialog(this);
    dialog.setWindowTitle(Text::tr("Generate Pattern"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(Text::tr("Generate"));
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeBoundForm(typeOf<GeneratorRequest>(), m_bench, m_request));
    layout->addWidget(buttons);
    dialog.resize(320, 0);
    if (dialog.exec() != QDialog::Accepted)
        return;

    const auto request = tableOf<GeneratorRequest>().read(m_request);
    m_request["seed"] = (request.seed + 1) % 1000000;
    const auto work = [request](Progress& progress) {
        progress.begin(Text::tr("Generating a pattern"), 0);
        return generatePattern({request.width, request.height}, request.difficulty, request.seed, progress);
    };
    m_bench.jobs().submit(work, [self = QPointer(this)](const Result<Generated>& generated) {
        if (self)
            self->showMade(
                generated ? self->m_files.create(labelOf(generated->difficulty), PatternFile::write(generated->pattern))
                          : generated.error());
    });
}

} // namespace skerry::puzzle
