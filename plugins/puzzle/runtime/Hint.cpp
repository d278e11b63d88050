#include "plugins/puzzle/runtime/Hint.h"

#include "plugins/puzzle/runtime/Solver.h"
#include "runtime/core/Text.h"

namespace skerry::puzzle {

namespace {

Solution continuation(const Pattern& pattern, const Pieces& laid, Effort& effort)
{
    const Layers covered = coveredBy(laid);
    const Layers& wanted = pattern.layers;
    if (!wanted[0].contains(covered[0]) || !wanted[1].contains(covered[1]))
        return {Verdict::Unsolvable};
    return solve({{wanted[0] - covered[0], wanted[1] - covered[1]}}, pattern.supply.byShape() - countsOf(laid), effort);
}

Hint hintToward(const Pieces& solution, const Pieces& laid)
{
    const auto firstNotIn = [](const Pieces& pieces, const Pieces& others) {
        return std::ranges::find_if(pieces, [&](const Piece& piece) { return std::ranges::count(others, piece) == 0; });
    };
    if (solution.empty())
        return {Hint::Advice::Unknown};
    if (const auto stray = firstNotIn(laid, solution); stray != laid.end())
        return {Hint::Advice::TakeBack, *stray};
    const auto next = firstNotIn(solution, laid);
    return next == solution.end() ? Hint() : Hint{Hint::Advice::Place, *next};
}

} // namespace

QString Hint::text() const
{
    const QStringList texts{QString(), Text::tr("Try a piece on the golden cells."),
                            Text::tr("The golden piece cannot stay. Take it back."),
                            Text::tr("This puzzle cannot be solved."), Text::tr("No hint was found.")};
    return texts.at(static_cast<int>(advice));
}

Hint hintFor(const Pattern& pattern, const Pieces& laid, const Pieces& known)
{
    // It is worked out within one tick.
    Effort effort(25 * Effort::millisecond);
    const Solution onward = continuation(pattern, laid, effort);
    if (onward.verdict == Verdict::Solvable)
        return onward.pieces.empty() ? Hint() : Hint{Hint::Advice::Place, onward.pieces.front()};

    // Bisects for the fewest of the first pieces that lead nowhere.
    int good = -1;
    int bad = static_cast<int>(laid.size());
    while (bad - good > 1 && !effort.isSpent()) {
        const int middle = (good + bad) / 2;
        const Verdict verdict = continuation(pattern, {laid.begin(), laid.begin() + middle}, effort).verdict;
        (verdict == Verdict::Solvable ? good : bad) = middle;
    }
    if (effort.isSpent())
        return hintToward(known, laid);
    return bad == 0 ? Hint{Hint::Advice::Hopeless} : Hint{Hint::Advice::TakeBack, laid[bad - 1]};
}

} // namespace skerry::puzzle
