#include "plugins/puzzle/editor/PatternSettings.h"

#include "editor/ui/AssetPicker.h"
#include "plugins/puzzle/editor/PatternEditing.h"
#include "plugins/puzzle/editor/PatternPainting.h"
#include "runtime/scene/TextureAsset.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace skerry::puzzle {

namespace {

QLabel* makeCaption(const QString& text)
{
    auto* label = new QLabel(text);
    label->setStyleSheet("font-weight: bold;");
    return label;
}

} // namespace

PatternSettings::PatternSettings(const Workbench& bench, PatternEdit edited)
    : m_edited(std::move(edited)), m_any(new QCheckBox(Text::tr("Any"))), m_total(new QLabel),
      m_fromSolution(new QPushButton(Text::tr("Match the Solution"))),
      m_picture(makeAssetEditor(TextureAsset::kind, bench, [this](const Value& path, bool) {
          Pattern pattern = m_pattern;
          pattern.picture = AssetPath(std::get<QString>(path));
          m_edited(pattern, Text::tr("Set the picture of %1"), false);
      }))
{
    auto* size = new QHBoxLayout;
    size->addWidget(makeCaption(Text::tr("Size")), 1);
    for (const int axis : {0, 1}) {
        m_sides.at(axis) =
            makeBox(axis == 0 ? "width" : "height", largestSide, Text::tr("Resize %1"), [this, axis](int side) {
                glm::ivec2 wanted = m_pattern.size;
                wanted[axis] = side;
                return resized(m_pattern, wanted);
            });
        m_sides.at(axis)->setToolTip(Text::tr("No cell is lost: erase a row or column before it can go."));
        if (axis == 1)
            size->addWidget(new QLabel("×"));
        size->addWidget(m_sides.at(axis));
    }
    auto* picture = new QHBoxLayout;
    picture->addWidget(makeCaption(Text::tr("Picture")));
    picture->addWidget(m_picture.widget, 1);
    m_picture.widget->setObjectName("pattern picture");
    m_picture.widget->setToolTip(Text::tr("Shown to the player as the target. With none, the cells are."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->setSpacing(10);
    layout->addLayout(size);
    layout->addLayout(makeSupply());
    layout->addLayout(picture);
    layout->addStretch();
}

QSpinBox* PatternSettings::makeBox(const QString& name, int most, const QString& step,
                                   const std::function<Pattern(int)>& change)
{
    auto* box = new QSpinBox;
    box->setObjectName("pattern " + name);
    box->setMaximum(most);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this,
            [=, this](int value) { m_edited(change(value), step, std::exchange(m_lastChanged, box) == box); });
    connect(box, &QSpinBox::editingFinished, this, [this] { m_lastChanged = nullptr; });
    return box;
}

QLayout* PatternSettings::makeSupply()
{
    const QString step = Text::tr("Set the supply of %1");
    const auto setSupply = [this, step](const Supply& supply) {
        Pattern pattern = m_pattern;
        pattern.supply = supply;
        m_edited(pattern, step, false);
    };
    m_any->setObjectName("pattern any");
    m_any->setToolTip(Text::tr("The player has as many of each piece as they like."));
    connect(m_any, &QCheckBox::clicked, this,
            [=, this](bool isAny) { setSupply(isAny ? Supply() : Supply::of(m_solution)); });
    m_fromSolution->setObjectName("pattern supply from solution");
    m_fromSolution->setToolTip(Text::tr("Supply the pieces of the solution that is shown, and none to spare."));
    connect(m_fromSolution, &QPushButton::clicked, this, [=, this] { setSupply(Supply::of(m_solution)); });
    m_total->setObjectName("hint");

    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    grid->addWidget(makeCaption(Text::tr("Supply")), 0, 0, 1, 3);
    grid->addWidget(m_any, 0, 3);
    // The mirror images stand side by side.
    constexpr std::array places{0, 1, 2, 4, 5, 6, 7};
    for (int kind = 0; kind < kindCount; ++kind) {
        m_counts.at(kind) =
            makeBox("supply " + kindNames().at(kind), Supply::mostOfKind, step, [this, kind](int count) {
                Pattern pattern = m_pattern;
                pattern.supply.counts.at(kind) = count;
                return pattern;
            });
        m_counts.at(kind)->setToolTip(kindNames().at(kind));
        QImage image = imageOf(static_cast<Kind>(kind), 18);
        image.setDevicePixelRatio(2);
        auto* picture = new QLabel;
        picture->setPixmap(QPixmap::fromImage(image));
        grid->addWidget(picture, 1 + places.at(kind) / 2, places.at(kind) % 2 * 2);
        grid->addWidget(m_counts.at(kind), 1 + places.at(kind) / 2, places.at(kind) % 2 * 2 + 1);
    }
    grid->addWidget(m_total, 5, 0, 1, 4);
    grid->addWidget(m_fromSolution, 6, 0, 1, 4);
    return grid;
}

void PatternSettings::showPattern(const Pattern& pattern, const Pieces& solution)
{
    m_solution = solution;
    m_fromSolution->setEnabled(!solution.empty() && Supply::of(solution).byShape() != pattern.supply.byShape());
    // News from the solver must not overwrite a number that is being typed.
    if (std::exchange(m_pattern, pattern) == pattern && !m_total->text().isEmpty())
        return;
    for (const int axis : {0, 1}) {
        const QSignalBlocker quiet(m_sides.at(axis));
        m_sides.at(axis)->setMinimum(leastSizeOf(pattern)[axis]);
        m_sides.at(axis)->setValue(pattern.size[axis]);
    }
    int supplied = 0;
    for (int kind = 0; kind < kindCount; ++kind) {
        const QSignalBlocker quiet(m_counts.at(kind));
        m_counts.at(kind)->setSpecialValueText(pattern.supply.isAny ? "∞" : "");
        m_counts.at(kind)->setValue(pattern.supply.counts.at(kind));
        m_counts.at(kind)->setEnabled(!pattern.supply.isAny);
        supplied += pattern.supply.counts.at(kind);
    }
    m_any->setChecked(pattern.supply.isAny);
    const int needed = (pattern.layers.count() + 3) / 4;
    m_total->setText(pattern.supply.isAny ? Text::tr("Needed: %1").arg(needed)
                                          : Text::tr("Needed: %1  ·  supplied: %2").arg(needed).arg(supplied));
    m_picture.show(pattern.picture.text());
}

} // namespace skerry::puzzle
