#include "plugins/puzzle/editor/Analysis.h"

#include "plugins/puzzle/editor/Counting.h"
#include "runtime/core/Text.h"

#include <QLocale>

namespace skerry::puzzle {

namespace {

QString grouped(QString digits)
{
    const QString separator = QLocale().groupSeparator();
    for (qsizetype at = digits.size() - 3; at > 0; at -= 3)
        digits.insert(at, separator);
    return digits;
}

} // namespace

QString Analysis::summary(bool isRunning) const
{
    if (solution.verdict == Verdict::Unknown)
        return isRunning ? Text::tr("Searching…")
                         : Text::tr("Unknown: the search was stopped before it had an answer.");
    if (obstacle)
        return Text::tr("Unsolvable. %1").arg(obstacle->reason);
    QStringList parts{Text::tr("Solvable")};
    if (count)
        parts = QStringList{*count == "1" ? Text::tr("Solvable in exactly one way")
                                          : Text::tr("Solvable in %1 ways").arg(grouped(*count))};
    else if (isCounting)
        parts << (isRunning ? Text::tr("counting the ways…") : Text::tr("the number of ways is unknown"));
    if (takeBacks)
        parts << labelOf(difficultyOf(*takeBacks));
    return parts.join("  ·  ");
}

Analysis analyse(const Pattern& pattern, Counting counting, Effort& effort,
                 const std::function<void(const Analysis&)>& report)
{
    const PieceCounts supply = pattern.supply.byShape();
    Analysis analysis{solve(pattern.layers, supply, effort)};
    analysis.isCounting = counting == Counting::Yes;
    if (analysis.solution.verdict == Verdict::Unsolvable) {
        analysis.count = "0";
        analysis.obstacle =
            effort.lend(500 * Effort::millisecond, [&](Effort& part) { return findObstacle(pattern, part); });
    }
    if (analysis.solution.verdict != Verdict::Solvable)
        return analysis;
    if (const float takeBacks = takeBacksOf(pattern.layers, supply, effort); !effort.isSpent())
        analysis.takeBacks = takeBacks;
    if (report)
        report(analysis);
    if (analysis.isCounting)
        analysis.count = countSolutions(pattern.layers, supply, effort);
    return analysis;
}

} // namespace skerry::puzzle
