#pragma once

#include "plugins/puzzle/editor/Difficulty.h"
#include "plugins/puzzle/runtime/Pattern.h"
#include "runtime/core/Result.h"

namespace skerry::puzzle {

struct Generated {
    Pattern pattern;
    Difficulty difficulty = Difficulty::Easy; ///< The nearest that was found; a small grid holds no hard pattern.
};

/// A pattern with exactly one solution, and no piece to spare. The same request always gives the same pattern.
Result<Generated> generatePattern(glm::ivec2 size, Difficulty difficulty, uint64_t seed, const Progress& progress);

} // namespace skerry::puzzle
