#pragma once

#include "editor/ui/PropertyEditor.h"
#include "plugins/puzzle/runtime/Pattern.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace skerry::puzzle {

/// `step` names the change in the history; its %1 is the pattern's name. One that `continues` joins the one before.
using PatternEdit = std::function<void(const Pattern& pattern, const QString& step, bool continues)>;

/// A pattern's size, supply and picture.
class PatternSettings : public QWidget {
public:
    PatternSettings(const Workbench& bench, PatternEdit edited);

    /// `solution` is empty if there is none.
    void showPattern(const Pattern& pattern, const Pieces& solution);

private:
    QSpinBox* makeBox(const QString& name, int most, const QString& step, const std::function<Pattern(int)>& change);
    QLayout* makeSupply();

    PatternEdit m_edited;
    Pattern m_pattern;
    Pieces m_solution;
    std::array<QSpinBox*, 2> m_sides{};
    std::array<QSpinBox*, kindCount> m_counts{};
    QCheckBox* m_any;
    QLabel* m_total;
    QPushButton* m_fromSolution;
    PropertyEditor m_picture;
    const QSpinBox* m_lastChanged = nullptr;
};

} // namespace skerry::puzzle
