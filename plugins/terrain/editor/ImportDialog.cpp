#include "plugins/terrain/editor/ImportDialog.h"

#include "editor/document/Transaction.h"
#include "editor/pipeline/AssetCopying.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/PropertyForm.h"
#include "plugins/terrain/editor/HeightmapFile.h"
#include "plugins/terrain/editor/HeightmapImporter.h"
#include "plugins/terrain/editor/TerrainActions.h"
#include "plugins/terrain/runtime/Ground.h"
#include "runtime/core/Files.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>
#include <QVBoxLayout>

namespace skerry {

namespace {

constexpr int previewSide = 300;

/// Tinted by height and shaded by slope.
QImage reliefPicture(const Ground& ground, glm::vec2 range)
{
    const glm::vec2 samples = ground.heights.size();
    const glm::ivec2 size = glm::max(samples * (previewSide / std::max(samples.x, samples.y)), 1.0F);
    QImage picture(size.x, size.y, QImage::Format_RGB32);
    Area::ofSize(size).forEach([&](glm::ivec2 pixel) {
        const glm::ivec2 sample = glm::vec2(pixel) / glm::vec2(size) * samples;
        const float share =
            (static_cast<float>(ground.heights.at(sample)) - range.x) / std::max(range.y - range.x, 1.0F);
        const float light =
            0.25F + 0.85F * std::max(0.0F, glm::dot(ground.normalAt(sample), glm::vec3(-0.55F, 0.63F, -0.55F)));
        const glm::vec3 color =
            glm::min(glm::mix(glm::vec3(0.3F, 0.55F, 0.25F), glm::vec3(1, 0.95F, 0.85F), share) * light, 1.0F);
        picture.setPixelColor(pixel.x, pixel.y, QColor::fromRgbF(color.r, color.g, color.b));
    });
    return picture;
}

const ComponentType& extentType()
{
    static const ComponentType type = [] {
        ComponentType part = typeOf<Terrain>();
        part.name = "import";
        std::erase_if(part.properties,
                      [](const Property& property) { return property.name != "size" && property.name != "height"; });
        return part;
    }();
    return type;
}

/// A raw file whose size had to be asked for is copied under a name that gives it.
Result<std::vector<AddedAsset>> importWithSize(const QString& file, std::optional<glm::ivec2> rawSize,
                                               AssetStore& assets, const EditorRegistry& registry, Progress& progress)
{
    if (!rawSize || rawSize == evidentRawSize(file))
        return importFiles({file}, assets, registry, progress);
    const QTemporaryDir folder;
    const QString renamed = folder.filePath(QFileInfo(withSizeInName(file, *rawSize)).fileName());
    SKERRY_CHECK(copyFile(file, renamed));
    return importFiles({renamed}, assets, registry, progress);
}

class HeightmapDialog : public QDialog {
public:
    HeightmapDialog(const QString& file, Workbench& bench, QWidget* window)
        : QDialog(window), m_file(file), m_bench(bench),
          m_form(makeBoundForm(extentType(), bench, m_extent, [this] { describe(); }))
    {
        setObjectName("import heightmap");
        setWindowTitle(Text::tr("Import %1").arg(QFileInfo(file).fileName()));
        setAttribute(Qt::WA_DeleteOnClose);
        if (isRawHeightmap(file))
            askForSize();
        m_picture->setAlignment(Qt::AlignCenter);
        m_picture->setMinimumSize(previewSide + 60, previewSide);
        m_facts->setObjectName("heightmap facts");
        m_facts->setWordWrap(true);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_picture, m_facts, m_form, m_buttons})
            m_column->addWidget(widget);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::accepted, this, &HeightmapDialog::startImport);
        load();
    }

private:
    void askForSize()
    {
        const std::vector<glm::ivec2> sizes = possibleRawSizes(m_file);
        if (sizes.empty())
            return;
        const auto evident = std::ranges::find(sizes, evidentRawSize(m_file).value_or(glm::ivec2()));
        if (evident == sizes.end())
            m_column->addWidget(new QLabel(Text::tr("The file does not say how wide it is. Choose its size:")));
        auto* choice = new QComboBox;
        choice->setObjectName("raw size");
        for (const glm::ivec2 size : sizes)
            choice->addItem(Text::tr("%1 × %2 samples").arg(size.x).arg(size.y));
        choice->setCurrentIndex(evident == sizes.end() ? 0 : static_cast<int>(evident - sizes.begin()));
        m_rawSize = sizes[choice->currentIndex()];
        connect(choice, &QComboBox::currentIndexChanged, this, [this, sizes](int index) {
            m_rawSize = sizes[index];
            load();
        });
        m_column->addWidget(choice);
    }

    void load()
    {
        auto read = readHeightmapFile(m_file, m_rawSize);
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(static_cast<bool>(read));
        m_form->setVisible(static_cast<bool>(read));
        m_picture->setVisible(static_cast<bool>(read));
        if (!read) {
            m_facts->setText(read.error().message);
            return;
        }
        m_range = std::ranges::minmax(read->samples);
        m_heightmap.emplace(std::move(*read));
        m_extent = suggestedExtent(*m_heightmap);
        m_form->showFields(m_extent);
        describe();
    }

    void describe()
    {
        const Ground ground(terrainOf(AssetPath(m_file), *m_heightmap, m_extent).get<Terrain>(), &*m_heightmap);
        m_picture->setPixmap(QPixmap::fromImage(reliefPicture(ground, {m_range.min, m_range.max})));
        m_facts->setText(Text::tr("%1 × %2 samples, with values from %3 to %4.\nIn the level they lie %5 m apart, from "
                                  "%6 m to %7 m high.")
                             .arg(ground.heights.size().x)
                             .arg(ground.heights.size().y)
                             .arg(m_heightmap->units().valueOf(m_range.min))
                             .arg(m_heightmap->units().valueOf(m_range.max))
                             .arg(ground.scale.unit.x, 0, 'f', 2)
                             .arg(ground.scale.metresOf(m_range.min), 0, 'f', 1)
                             .arg(ground.scale.metresOf(m_range.max), 0, 'f', 1));
    }

    void startImport()
    {
        const auto work = [file = m_file, size = m_rawSize, assets = m_bench.assets(), &registry = m_bench.registry()](
                              Progress& progress) { return importWithSize(file, size, *assets, registry, progress); };
        m_bench.jobs().submit(work, [&bench = m_bench, extent = m_extent,
                                     window = parentWidget()](const Result<std::vector<AddedAsset>>& added) {
            if (!added) {
                if (!isCancellation(added.error()))
                    showError(window, Text::tr("Not Imported"), added.error());
                return;
            }
            const AssetReference& asset = added->front().reference;
            const auto heightmap = bench.assets()->find<Heightmap>(asset.path);
            auto entity = entityForAsset(asset, *bench.assets(), bench.registry());
            if (!entity || !heightmap)
                return;
            entity->components = terrainOf(asset.path, *heightmap, extent).components;
            Transaction transaction(bench.document(), Text::tr("Import Terrain"));
            bench.document().select({transaction.add(*entity)});
            transaction.commit();
            frameTerrain(bench, window);
        });
    }

    QString m_file;
    Workbench& m_bench;
    std::optional<glm::ivec2> m_rawSize;
    std::optional<Heightmap> m_heightmap;
    std::ranges::minmax_result<uint16_t> m_range{};
    Fields m_extent;
    PropertyForm* m_form;
    QVBoxLayout* m_column = new QVBoxLayout(this);
    QLabel* m_picture = new QLabel;
    QLabel* m_facts = new QLabel;
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

void askAndImportHeightmap(const QString& file, Workbench& bench, QWidget* window)
{
    (new HeightmapDialog(file, bench, window))->open();
}

} // namespace skerry
