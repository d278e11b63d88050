#include "plugins/puzzle/editor/PuzzleEditor.h"

#include "editor/ui/PlayController.h"
#include "editor/ui/Theme.h"
#include "plugins/puzzle/editor/PatternCommand.h"
#include "plugins/puzzle/editor/PatternImporter.h"
#include "plugins/puzzle/editor/PatternPanel.h"
#include "plugins/puzzle/runtime/BoardScenery.h"
#include "plugins/puzzle/runtime/Boards.h"

#include <QPushButton>

namespace skerry::puzzle {

namespace {

constexpr auto unsolvableCode = "unsolvable_pattern";

Problems findBoardProblems(const Level& level, const AssetStore& assets, const EditorRegistry& /*registry*/)
{
    Problems problems;
    for (const auto& placed : level.all<Board>()) {
        const AssetPath& path = placed.component.pattern;
        const auto asset = assets.find<PatternAsset>(path);
        const auto report = [&](Severity severity, const QString& code, const QString& message) {
            problems.push_back({severity, placed.id, {message}, code, path.text()});
        };
        if (path.isEmpty())
            report(Severity::Unwinnable, "no_pattern",
                   Text::tr("The board has no pattern. Pick one in the Inspector."));
        else if (!asset)
            continue;
        else if (asset->data().pattern.layers.isEmpty())
            report(Severity::Unwinnable, unsolvableCode,
                   Text::tr("The board's pattern, %1, is empty.").arg(path.text()));
        else if (asset->data().solution.verdict == Verdict::Unsolvable)
            report(Severity::Unwinnable, unsolvableCode,
                   Text::tr("The board's pattern cannot be solved. %1").arg(asset->data().obstacle.toString()));
        else if (asset->data().solution.verdict == Verdict::Unknown)
            report(Severity::Warning, "unproven_pattern",
                   Text::tr("It is unknown whether the board's pattern, %1, can be solved.").arg(path.text()));
    }
    return problems;
}

Preview makeEditButton(const Workbench& bench, const Preview::Edit& /*edit*/)
{
    auto* button = new QPushButton(icon(PatternAsset::kind), Text::tr("Edit Pattern"));
    button->setObjectName("edit pattern");
    const auto shown = std::make_shared<AssetPath>();
    QObject::connect(button, &QPushButton::clicked, button,
                     [&bench, shown] { const_cast<Workbench&>(bench).showDock(patternDock, shown->text()); });
    return {button, [shown](const Fields& fields) { *shown = tableOf<Board>().read(fields).pattern; }};
}

QWidget* makePatternPanel(Workbench& bench, PlayController& player)
{
    auto* panel = new PatternPanel(bench);
    // A running game's assets must stay as they are.
    const auto follow = [panel, &player] { panel->setEnabled(player.state() == PlayController::State::Editing); };
    QObject::connect(&player, &PlayController::stateChanged, panel, follow);
    follow();
    return panel;
}

} // namespace

} // namespace skerry::puzzle

namespace skerry {

void addPuzzleEditor(EditorRegistry& registry)
{
    using namespace puzzle;
    const QString board = typeOf<Board>().name;
    registry.importers.insert(PatternAsset::kind, patternImporter());
    registry.addToPalette(Text::tr("World"), Text::tr("Puzzle board"), entityWith<Board>());
    registry.markers.insert(board, makeBoardMarker);
    registry.previews.insert(board, makeEditButton);
    registry.assetValidators.insert("puzzle_boards", findBoardProblems);
    registry.docks.insert(patternDock, {Text::tr("Patterns"), Qt::BottomDockWidgetArea, makePatternPanel, {900, 410}});
    registry.actions.insert("edit_patterns", {Text::tr("Puzzle Patterns"),
                                              [](Workbench& bench, QWidget*) { bench.showDock(patternDock); }});
    for (const char* code : {unsolvableCode, "unproven_pattern"})
        registry.fixes.insert(code, {Text::tr("Edit Pattern"), [](const Problem& problem, Workbench& bench, QWidget*) {
                                         bench.showDock(patternDock, problem.subject);
                                     }});
    registry.addCommand(patternCommand());
}

} // namespace skerry
