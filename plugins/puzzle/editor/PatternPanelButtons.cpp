#include "plugins/puzzle/editor/PaintCanvas.h"
#include "plugins/puzzle/editor/PatternPanel.h"
#include "plugins/puzzle/editor/PlayCanvas.h"
#include "runtime/core/Text.h"

#include <QToolButton>

// The buttons above the canvas.

namespace skerry::puzzle {

void PatternPanel::addModeButtons()
{
    const auto add = [this](DockMode mode, const QString& name, const QString& text, const QString& tooltip) {
        return m_tools->add({name, text, tooltip, {}, 0, "mode"}, [this, mode] { setMode(mode); });
    };
    add(DockMode::Paint, "mode paint", Text::tr("Paint"), Text::tr("Paint the cells; the right button erases"))
        ->setChecked(true);
    add(DockMode::Lay, "mode lay", Text::tr("Lay Pieces"),
        Text::tr("Make the pattern by laying pieces on the two layers"));
    add(DockMode::Test, "mode test", Text::tr("Test"), Text::tr("Play it as the player will"));
}

void PatternPanel::addBrushButtons()
{
    const QStringList names{Text::tr("Empty"), Text::tr("Front"), Text::tr("Back"), Text::tr("Both")};
    for (int value = 0; value < names.size(); ++value) {
        QToolButton* button = m_tools->add({QString("brush %1").arg(value),
                                            QString::number(value),
                                            names[value],
                                            {DockMode::Paint},
                                            Qt::Key_0 + value,
                                            "brush"},
                                           [this, value] { m_paint->setBrush(value); });
        Pattern swatch{{1, 1}};
        swatch.layers.setValue({0, 0}, value);
        button->setIcon(QPixmap::fromImage(imageOf(swatch, 36)));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setChecked(value == 1);
    }
    QToolButton* solution = m_tools->add(
        {"solution", Text::tr("Solution"), Text::tr("Show a solution on the two layers"), {DockMode::Paint}},
        [this] { m_paint->setSolutionShown((*m_tools)["solution"].isChecked()); });
    solution->setCheckable(true);
    solution->setChecked(true);
}

void PatternPanel::addPlayButtons()
{
    const auto add = [this](const PatternToolBar::Entry& entry, const std::function<Cue(Play&, const Puzzle&)>& step) {
        m_tools->add(entry, [this, step] { m_play->act(step); });
    };
    const QList both{DockMode::Lay, DockMode::Test};
    add({"turn", Text::tr("Turn"), Text::tr("Turn the carried piece, as the wheel does"), both, Qt::Key_R},
        [](Play& play, const Puzzle&) { return play.turn(-1); });
    add({"flip", Text::tr("Flip"), Text::tr("Flip the carried piece, as the right button does"), both, Qt::Key_F},
        [](Play& play, const Puzzle&) { return play.flip(); });
    add({"undo", Text::tr("Undo"), Text::tr("Take back the last move"), {DockMode::Test}, Qt::Key_Z},
        [](Play& play, const Puzzle&) { return play.undo(); });
    add({"reset", Text::tr("Reset"), Text::tr("Put every piece back"), {DockMode::Test}, Qt::Key_Backspace},
        [](Play& play, const Puzzle& puzzle) {
            if (play.isSolved())
                play.setUp(puzzle, Pieces());
            return play.reset();
        });
    add({"hint", Text::tr("Hint"), Text::tr("Show the next step from here"), {DockMode::Test}, Qt::Key_H},
        [](Play& play, const Puzzle& puzzle) {
            play.askForHint(puzzle);
            return Cue::None;
        });
}

} // namespace skerry::puzzle
