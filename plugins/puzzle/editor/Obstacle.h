#pragma once

#include "plugins/puzzle/editor/PatternFile.h"
#include "plugins/puzzle/runtime/Effort.h"

namespace skerry::puzzle {

/// What makes a pattern impossible.
struct Obstacle {
    Layers cells{};
    QString reason; ///< It names the place.
    int row = -1;   ///< Of that place; -1 where the supply is to blame.

    /// At the line of its first cell, or of the supply.
    Error errorIn(const PatternFile& file) const;
};

/// The pattern must be unsolvable. With more effort the cells are fewer.
Obstacle findObstacle(const Pattern& pattern, Effort& effort);

} // namespace skerry::puzzle
