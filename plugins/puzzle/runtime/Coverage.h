#pragma once

#include "plugins/puzzle/runtime/Tetromino.h"

namespace skerry::puzzle {

/// In how many ways each of some free cells can be covered by a piece from a supply.
struct Coverage {
    Coverage(const CellSet& free, PieceCounts supply);

    /// The cell, of those given, that has the fewest ways. With many ways everywhere, the first.
    int tightestOf(const CellSet& cells) const;

    /// The cells that have at least one way, two ways, and so on.
    std::array<CellSet, 4> atLeast{};
};

struct Placing {
    const Orientation* orientation = nullptr;
    int place = 0;

    CellSet cells() const { return orientation->cellsAt(place); }
    Shape shape() const { return orientation->shape; }
};

/// Calls `visit` with each way to cover the cell at an index.
void forEachPlacing(const CellSet& free, PieceCounts supply, int index, auto visit)
{
    // Every piece on the cell lies within 48 indices to either side of it.
    const int start = std::max(0, index - 48);
    const std::array<uint64_t, 2> near{free.window(start), free.window(start + 64)};
    for (const Orientation& orientation : orientations()) {
        if (supply[orientation.shape] == 0)
            continue;
        for (const int step : orientation.steps) {
            const int place = index - step;
            if (place < 0)
                break;
            const uint64_t window = near[0] >> (place - start) | near[1] << 1U << (63 - (place - start));
            if ((orientation.window & ~window) == 0 && orientation.places.has(place))
                visit(Placing{&orientation, place});
        }
    }
}

/// On a chessboard only a T covers more of one colour, so a region needs this many, or an even number more.
int fewestTs(const CellSet& region);

/// With its columns striped, a region that has no T needs an odd number of Ls or an even one.
bool needsOddLs(const CellSet& region);

} // namespace skerry::puzzle
