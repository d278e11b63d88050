#include "plugins/terrain/editor/TerrainActions.h"

#include "editor/ui/Dialogs.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/PropertyForm.h"
#include "plugins/terrain/editor/Generating.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>
#include <QVBoxLayout>

namespace skerry {

namespace {

class GenerateDialog : public QDialog {
public:
    GenerateDialog(Workbench& bench, QWidget* window) : QDialog(window)
    {
        setObjectName("generate terrain");
        setWindowTitle(Text::tr("Generate Terrain"));
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(340);
        PropertyForm* form = makeBoundForm(typeOf<Landscape>(), bench, m_fields);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* generate = buttons->addButton(Text::tr("Generate"), QDialogButtonBox::ApplyRole);
        QPushButton* another = buttons->addButton(Text::tr("Next Seed"), QDialogButtonBox::ApplyRole);
        generate->setObjectName("generate");
        auto* column = new QVBoxLayout(this);
        column->addWidget(form);
        column->addWidget(buttons);
        generate->setDefault(true);
        generate->setFocus();

        connect(generate, &QPushButton::clicked, this, [this, &bench, window] {
            generateTerrain(bench, landscape(), [&bench, window, isFirst = std::exchange(m_isFirst, false)] {
                if (isFirst)
                    frameTerrain(bench, window);
            });
        });
        connect(another, &QPushButton::clicked, this, [this, form, generate] {
            m_fields.insert("seed", landscape().seed + 1);
            form->showFields(m_fields);
            generate->click();
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(&bench, &QObject::destroyed, this, &QDialog::reject);
    }

private:
    Landscape landscape() const { return tableOf<Landscape>().read(m_fields); }

    Fields m_fields;
    bool m_isFirst = true;
};

} // namespace

void frameTerrain(Workbench& bench, QWidget* window)
{
    const auto* main = qobject_cast<MainWindow*>(window);
    if (const auto terrain = currentTerrain(bench); terrain && main && main->level()) {
        bench.document().select({terrain->id});
        main->level()->viewport.frameSelection();
    }
}

void askAndGenerateTerrain(Workbench& bench, QWidget* window)
{
    (new GenerateDialog(bench, window))->show();
}

Result<QString> exportHeightmap(const TerrainScenery& terrain, const QString& path, PngDepth depth)
{
    const Ground& ground = terrain.ground();
    const bool cameInMetres = terrain.heightmap() && terrain.heightmap()->units().areMetres;
    const Heightmap::FileUnits metres{ground.scale.origin.y, 1.0 / ground.scale.unit.y, true};
    return writeHeightmapFile(path, ground.heights, cameInMetres ? terrain.heightmap()->units() : metres, depth);
}

void askAndExportHeightmap(Workbench& bench, QWidget* window)
{
    const QString title = Text::tr("Export Heightmap");
    const auto terrain = currentTerrain(bench);
    if (!terrain) {
        showError(window, title, {Text::tr("This level has no terrain.")});
        return;
    }
    const QString eightBit = Text::tr("8-bit PNG (*.png)");
    QFileDialog dialog(window, title, bench.project().folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({Text::tr("16-bit PNG (*.png)"), Text::tr("16-bit raw (*.r16)"),
                           Text::tr("SRTM, in whole metres (*.hgt)"), eightBit});
    dialog.setDefaultSuffix("png");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&dialog](const QString& filter) { dialog.setDefaultSuffix(filter.section('.', -1).chopped(1)); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const auto work = [scenery = terrain->scenery, path = dialog.selectedFiles().first(),
                       depth = dialog.selectedNameFilter() == eightBit ? PngDepth::Eight
                                                                       : PngDepth::Sixteen](Progress& progress) {
        progress.begin(Text::tr("Exporting the heightmap"), 0);
        return exportHeightmap(*scenery, path, depth);
    };
    bench.jobs().submit(work, [window, title](const Result<QString>& written) {
        if (!written)
            showError(window, title, written.error());
    });
}

} // namespace skerry
