#pragma once

#include "runtime/navigation/Columns.h"

#include <map>

namespace skerry {

/// The free space around a height in one column, in cell heights.
struct Gap {
    static constexpr int endless = std::numeric_limits<int>::max() / 4;

    int floor = -endless;
    int ceiling = endless; ///< At or below the height that was asked for, if that is in a solid.
    int ceilingTop = endless;
    bool canBeStoodIn = false;
};

/// A tile's columns and those beyond it, which are made in patches as they are asked for.
class Surroundings {
public:
    Surroundings(const Columns& own, const NavPlan& plan, const NavPlan::Tile& tile);

    /// Whatever is out of reach counts as solid.
    Gap gapAt(glm::ivec2 cell, int y);

    /// All that has been read beyond the tile's own columns.
    const Bounds& probed() const { return m_probed; }

private:
    const Columns* patchAt(glm::ivec2 cell);

    const Columns& m_own;
    const NavPlan& m_plan;
    const NavPlan::Tile& m_tile;
    NavGrid m_grid;
    glm::ivec2 m_firstInReach{};
    glm::ivec2 m_lastInReach{};
    std::map<std::pair<int, int>, Result<Columns>> m_patches;
    Bounds m_probed;
};

} // namespace skerry
