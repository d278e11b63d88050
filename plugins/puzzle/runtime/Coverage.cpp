#include "plugins/puzzle/runtime/Coverage.h"

namespace skerry::puzzle {

Coverage::Coverage(const CellSet& free, PieceCounts supply)
{
    auto [once, twice, thrice, more] = atLeast;
    for (const Orientation& orientation : orientations()) {
        if (supply[orientation.shape] == 0)
            continue;
        const CellSet places = orientation.placesIn(free);
        if (places.isEmpty())
            continue;
        for (const int step : orientation.steps) {
            const CellSet covered = places.movedOn(step);
            more |= thrice & covered;
            thrice |= twice & covered;
            twice |= once & covered;
            once |= covered;
        }
    }
    atLeast = {once, twice, thrice, more};
}

int Coverage::tightestOf(const CellSet& cells) const
{
    for (const CellSet& looser : atLeast) {
        if (const CellSet tight = cells - looser; !tight.isEmpty())
            return tight.first();
    }
    return cells.first();
}

int fewestTs(const CellSet& region)
{
    return std::abs((region & CellSet::repeating(0xaaaa5555aaaa5555)).count() - region.count() / 2);
}

bool needsOddLs(const CellSet& region)
{
    return (region & CellSet::repeating(0x5555555555555555)).count() % 2 == 1;
}

} // namespace skerry::puzzle
