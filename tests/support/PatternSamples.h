#pragma once

#include "plugins/puzzle/runtime/Pattern.h"
#include "runtime/core/Random.h"

namespace skerry::puzzle {

/// Both layers of a grid filled with random pieces, each to between half of its cells and all that will go in.
Pieces randomPieces(glm::ivec2 size, Random& random);

/// Sides from 4 to `largest`. In turn: solvable with an exact supply; the same with one piece swapped for another
/// shape; the same with one cell moved within its layer.
std::vector<Pattern> mixedPatterns(int count, int largest, uint64_t seed);

/// Plain backtracking, which shares no code with the solver: every piece is tried on the first free cell.
struct Backtracked {
    int64_t solutions = 0;
    bool isCapped = false;
};
Backtracked backtrack(const Pattern& pattern, int64_t enough, int64_t mostNodes);

} // namespace skerry::puzzle
