#include "runtime/navigation/Surroundings.h"

namespace skerry {

namespace {

constexpr int patchSide = 8;

bool holdsCell(const Columns& columns, glm::ivec2 cell)
{
    const glm::uvec2 place(cell - columns.firstCell());
    return std::max(place.x, place.y) < static_cast<unsigned>(columns.side());
}

} // namespace

Surroundings::Surroundings(const Columns& own, const NavPlan& plan, const NavPlan::Tile& tile)
    : m_own(own), m_plan(plan), m_tile(tile), m_grid(plan.settings)
{
    const auto cellOf = [&](glm::vec3 corner) {
        return glm::ivec2(glm::round(glm::vec2(corner.x, corner.z) / m_grid.cellSize));
    };
    const int reach = m_grid.cellsAcross(plan.jumpReach);
    m_firstInReach = glm::max(cellOf(plan.area.min), tile.position * m_grid.cellsPerTile - reach);
    m_lastInReach = glm::min(cellOf(plan.area.max), (tile.position + 1) * m_grid.cellsPerTile + reach) - 1;
}

const Columns* Surroundings::patchAt(glm::ivec2 cell)
{
    if (glm::clamp(cell, m_firstInReach, m_lastInReach) != cell)
        return nullptr;
    const glm::ivec2 first = cell & -patchSide;
    auto patch = m_patches.find({first.x, first.y});
    if (patch == m_patches.end()) {
        patch = m_patches
                    .try_emplace({first.x, first.y},
                                 Columns::of(m_tile.surroundings, m_plan.settings, m_grid, first, patchSide))
                    .first;
        m_probed.add(m_grid.columnsFrom(first, patchSide));
    }
    // A patch that fails does so again as part of its own tile, which reports it.
    return patch->second ? &*patch->second : nullptr;
}

Gap Surroundings::gapAt(glm::ivec2 cell, int y)
{
    const Columns* columns = holdsCell(m_own, cell) ? &m_own : patchAt(cell);
    if (!columns)
        return {.ceiling = y};
    const glm::ivec2 place = cell - columns->firstCell();
    Gap gap;
    for (const Solid& solid : (*columns)[place.x + place.y * columns->side()]) {
        if (solid.top > y) {
            gap.ceiling = solid.bottom;
            gap.ceilingTop = solid.top;
            break;
        }
        gap.floor = solid.top;
        gap.canBeStoodIn = solid.isFloor;
    }
    return gap;
}

} // namespace skerry
