#include "plugins/puzzle/runtime/Pattern.h"

namespace skerry::puzzle {

Supply Supply::of(const Pieces& pieces)
{
    Supply supply{false};
    for (const Piece& piece : pieces)
        ++supply[kindOf(piece.shape)];
    return supply;
}

PieceCounts Supply::byShape() const
{
    if (isAny)
        return PieceCounts::unlimited();
    PieceCounts sum;
    for (size_t kind = 0; kind < counts.size(); ++kind)
        sum = sum + PieceCounts::of(shapeOf(static_cast<Kind>(kind)), std::min(counts.at(kind), PieceCounts::plenty));
    return sum;
}

} // namespace skerry::puzzle
