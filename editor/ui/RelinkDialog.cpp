#include "editor/ui/RelinkDialog.h"

#include "editor/document/AssetAssigning.h"
#include "editor/pipeline/AssetCopying.h"
#include "editor/pipeline/AssetLoading.h"
#include "editor/ui/AssetGrid.h"
#include "editor/ui/Dialogs.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QVBoxLayout>

namespace skerry {

namespace {

class RelinkDialog : public QDialog {
public:
    RelinkDialog(const AssetReference& missing, Workbench& bench, QWidget* window)
        : QDialog(window), m_missing(missing.path), m_importer(bench.registry().importers[missing.kind]),
          m_bench(bench), m_grid(new AssetGrid(AssetList::of(bench)))
    {
        setObjectName("relink");
        setWindowTitle(Text::tr("Relink"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(500, 420);
        m_grid->setTest([this](const AssetList::Item& item) { return m_importer.accepts(item.asset.path.text()); });

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* relink = buttons->addButton(Text::tr("Relink"), QDialogButtonBox::AcceptRole);
        relink->setEnabled(false);
        connect(buttons->addButton(Text::tr("Find on Disk…"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
                &RelinkDialog::findOnDisk);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, &RelinkDialog::takeSelected);
        connect(m_grid, &AssetGrid::doubleClicked, this, &RelinkDialog::takeSelected);
        connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this, relink] { relink->setEnabled(m_grid->selectionModel()->hasSelection()); });

        auto* label = new QLabel(Text::tr("%1 is missing. What should this level use instead?").arg(m_missing.text()));
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(label);
        layout->addWidget(m_grid->makeSearchBox());
        layout->addWidget(m_grid);
        layout->addWidget(buttons);

        // Most often the file has only moved to another folder.
        for (const AssetReference& asset : listAssets(bench.project(), bench.registry())) {
            if (!m_grid->selectedItem() && assetName(asset.path) == assetName(m_missing))
                m_grid->select(asset.path);
        }
    }

private:
    void finish(const Status& status)
    {
        if (status)
            accept();
        else
            showError(this, Text::tr("Not Relinked"), status.error());
    }

    void takeSelected()
    {
        if (const AssetList::Item* item = m_grid->selectedItem())
            finish(relinkAsset(m_bench.document(), m_missing, item->asset.path));
    }

    void findOnDisk()
    {
        const QString file = QFileDialog::getOpenFileName(this, windowTitle(), {}, m_importer.fileFilter());
        if (file.isEmpty())
            return;
        const auto work = [file, assets = m_bench.assets(), &registry = m_bench.registry()](Progress& progress) {
            return importFiles({file}, *assets, registry, progress, KindBy::Content);
        };
        m_bench.jobs().submit(work, [self = QPointer(this)](const Result<std::vector<AddedAsset>>& added) {
            if (self)
                self->finish(added
                                 ? relinkAsset(self->m_bench.document(), self->m_missing, added->front().reference.path)
                                 : added.error());
        });
    }

    AssetPath m_missing;
    Importer m_importer;
    Workbench& m_bench;
    AssetGrid* m_grid;
};

void offerRelinking(const Problem& problem, Workbench& bench, QWidget* window)
{
    AssetList::of(bench).refresh();
    for (const AssetReference& asset :
         gatherAssets(bench.document().level(), bench.registry().runtime, *bench.assets()).keys()) {
        if (asset.path.text() == problem.subject) {
            (new RelinkDialog(asset, bench, window))->open();
            return;
        }
    }
}

} // namespace

void addRelinkFix(EditorRegistry& registry)
{
    registry.fixes.insert(missingAssetCode, {Text::tr("Relink…"), offerRelinking});
}

} // namespace skerry
