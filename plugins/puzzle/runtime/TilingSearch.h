#pragma once

#include "plugins/puzzle/runtime/Effort.h"
#include "plugins/puzzle/runtime/Tetromino.h"
#include "runtime/core/Random.h"

namespace skerry::puzzle {

struct SearchResult {
    int64_t solutions = 0;
    Pieces first{};          ///< The first solution.
    int64_t tries = 0;       ///< How many pieces were laid.
    bool isComplete = false; ///< Whether there are no more solutions than were found.
};

enum class TryOrder : uint8_t {
    Shrewd, ///< Favours what fits snugly, and the shapes that there are most left of.
    Blind
};

/// The effort of laying one piece.
inline constexpr int64_t stepsPerTry = 200;

/// Lays pieces and takes them back, always at the cell that leaves the least choice, until it has `enough` solutions.
SearchResult searchTilings(const Layers& layers, PieceCounts supply, int64_t enough, TryOrder order, Random& random,
                           Effort& effort);

} // namespace skerry::puzzle
