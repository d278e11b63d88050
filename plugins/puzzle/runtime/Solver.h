#pragma once

#include "plugins/puzzle/runtime/Effort.h"
#include "plugins/puzzle/runtime/Tetromino.h"

namespace skerry::puzzle {

enum class Verdict : uint8_t { Unknown, Solvable, Unsolvable };

struct Solution {
    Verdict verdict = Verdict::Unknown;
    Pieces pieces{};

    void fields(auto& archive) { archive(verdict, pieces); }
};

/// Cuts both layers into pieces from the supply, or proves that it cannot be done. Unknown once the effort is spent.
Solution solve(const Layers& layers, PieceCounts supply, Effort& effort);

/// The thorough half of solve(), by itself.
Solution solveBySweeping(const Layers& layers, PieceCounts supply, Effort& effort);

/// Cells of one layer that hang together.
struct Region {
    int layer = 0;
    CellSet cells;
};

/// The smallest first.
std::vector<Region> regionsOf(const Layers& layers);

/// A few cells that cannot all be covered, whatever is done with the other free ones. Empty if it finds none.
CellSet findKnot(const CellSet& free, PieceCounts supply, Effort& effort);

} // namespace skerry::puzzle
