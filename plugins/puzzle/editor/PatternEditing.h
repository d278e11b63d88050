#pragma once

#include "plugins/puzzle/runtime/Pattern.h"
#include "runtime/core/Result.h"

namespace skerry::puzzle {

/// The smallest size that holds all the cells.
glm::ivec2 leastSizeOf(const Pattern& pattern);

/// Loses no cell: it goes no lower than leastSizeOf(), and moves the cells up or left where that makes room.
Pattern resized(Pattern pattern, glm::ivec2 size);

/// The cells, and a supply that is not `any`, follow the pieces that were laid and taken away.
Pattern relaid(Pattern pattern, const Pieces& before, const Pieces& after);

/// One pixel a cell, or an enlargement of that: blue is 1, red 2, purple 3, and what is clear or grey is 0.
Result<Pattern> readPatternImage(const QString& path);

} // namespace skerry::puzzle
