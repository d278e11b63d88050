#include "runtime/navigation/Floors.h"

#include <recastnavigation/Recast.h>

namespace skerry {

namespace {

constexpr int openSky = std::numeric_limits<int>::max() / 2;
constexpr int mostLayers = RC_NOT_CONNECTED;

/// Joins the floors of a column to those of the column before it in some direction.
void joinColumns(Floors& found, int column, int before, Floors::Side side, const AgentCells& agent)
{
    uint32_t here = found.starts[column];
    uint32_t there = found.starts[before];
    const uint32_t hereEnd = found.starts[column + 1];
    const uint32_t thereEnd = found.starts[before + 1];
    while (here < hereEnd && there < thereEnd) {
        Floors::Floor& one = found.floors[here];
        Floors::Floor& other = found.floors[there];
        if (std::abs(one.y - other.y) <= agent.climb &&
            std::min(one.ceiling, other.ceiling) - std::max(one.y, other.y) >= agent.height) {
            one.neighbours[side] = there++;
            other.neighbours[side ^ 2U] = here++;
        } else {
            ++(one.ceiling < other.ceiling ? here : there);
        }
    }
}

Status collectFloors(Floors& found, const Columns& columns, const Bounds& area, const AgentCells& agent)
{
    const auto lowest = static_cast<int>(area.min.y / NavGrid::cellHeight);
    const auto highest = static_cast<int>(area.max.y / NavGrid::cellHeight);
    found.floors.reserve(columns.solidCount() + 1);
    found.floors.emplace_back();
    found.starts.assign(found.side * found.side + 1, 1);
    for (int z = 0, column = 0; z < found.side; ++z) {
        for (int x = 0; x < found.side; ++x, ++column) {
            const std::span<const Solid> solids = columns[column];
            for (size_t i = 0; i < solids.size(); ++i) {
                const int y = solids[i].top;
                const int ceiling = i + 1 < solids.size() ? solids[i + 1].bottom : openSky;
                if (solids[i].isFloor && ceiling - y >= agent.height && y >= lowest && y <= highest)
                    found.floors.push_back({y, ceiling});
            }
            found.starts[column + 1] = static_cast<uint32_t>(found.floors.size());
            if (found.starts[column + 1] - found.starts[column] > mostLayers)
                return Error{Text::tr("more than %1 floors lie above one another").arg(mostLayers)};
            if (x > 0)
                joinColumns(found, column, column - 1, Floors::West, agent);
            if (z > 0)
                joinColumns(found, column, column - found.side, Floors::North, agent);
        }
    }
    found.areas.assign(found.floors.size(), plainArea);
    found.areas.front() = RC_NULL_AREA;
    return {};
}

void markVolume(Floors& found, const MarkedBox& volume, float cellSize)
{
    const auto cellOf = [&](glm::vec3 point) {
        const glm::vec2 cell = glm::floor(glm::vec2(point.x, point.z) / cellSize) - glm::vec2(found.firstCell);
        return glm::ivec2(glm::clamp(cell, 0.0F, static_cast<float>(found.side - 1)));
    };
    const glm::ivec2 first = cellOf(volume.bounds.min);
    const glm::ivec2 last = cellOf(volume.bounds.max);
    const Bounds bounds = volume.bounds.grown(0.001F);
    for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            const glm::vec2 middle = (glm::vec2(found.firstCell + glm::ivec2(x, z)) + 0.5F) * cellSize;
            for (uint32_t i = found.starts[x + z * found.side]; i < found.starts[x + z * found.side + 1]; ++i) {
                const glm::vec3 point(middle.x, static_cast<float>(found.floors[i].y) * NavGrid::cellHeight, middle.y);
                const bool isInside =
                    bounds.overlaps({point, point}) &&
                    glm::all(glm::lessThanEqual(glm::abs(transformPoint(volume.toUnitBox, point)), glm::vec3(1.001F)));
                if (isInside && found.areas[i] != RC_NULL_AREA)
                    found.areas[i] = volume.area == RC_NULL_AREA ? RC_NULL_AREA : std::max(found.areas[i], volume.area);
            }
        }
    }
}

/// Takes away the floors near an edge, by a chamfer distance in half cells. Ledges are edges as walls are.
void erode(Floors& found, int radius)
{
    const size_t count = found.floors.size();
    std::vector<uint8_t> distances(count);
    const auto nearestBy = [&](const Floors::Floor& floor, Floors::Side first, Floors::Side second,
                               Floors::Side third) {
        const uint32_t beside = floor.neighbours[first];
        const uint32_t ahead = floor.neighbours[second];
        const int straight = std::min(distances[beside], distances[ahead]);
        const int slanting = std::min(distances[found.floors[beside].neighbours[second]],
                                      distances[found.floors[ahead].neighbours[third]]);
        return std::min(straight + 2, slanting + 3);
    };
    for (size_t i = 1; i < count; ++i) {
        const Floors::Floor& floor = found.floors[i];
        uint8_t least = found.areas[i];
        for (const uint32_t neighbour : floor.neighbours)
            least = std::min(least, found.areas[neighbour]);
        const int inner = std::min(250, nearestBy(floor, Floors::West, Floors::North, Floors::East));
        distances[i] = static_cast<uint8_t>(least == RC_NULL_AREA ? 0 : inner);
    }
    for (size_t i = count - 1; i > 0; --i) {
        const int distance =
            std::min<int>(distances[i], nearestBy(found.floors[i], Floors::East, Floors::South, Floors::West));
        distances[i] = static_cast<uint8_t>(distance);
        found.areas[i] = distance < 2 * radius ? RC_NULL_AREA : found.areas[i];
    }
}

} // namespace

Result<Floors> Floors::find(const Columns& columns, const NavPlan& plan, const NavPlan::Tile& tile,
                            const AgentCells& agent)
{
    const NavGrid grid(plan.settings);
    Floors found{columns.firstCell(), columns.side(), (columns.side() - grid.cellsPerTile) / 2};
    SKERRY_CHECK(collectFloors(found, columns, plan.area, agent));
    for (const MarkedBox& volume : tile.volumes)
        markVolume(found, volume, grid.cellSize);
    erode(found, agent.radius);
    SKERRY_CHECK(partitionFloors(found, static_cast<int>(1 / (grid.cellSize * grid.cellSize))));
    return found;
}

uint16_t Floors::pieceAt(glm::ivec2 cell, int y, int tolerance) const
{
    const int column = cell.x - firstCell.x + (cell.y - firstCell.y) * side;
    for (uint32_t i = starts[column]; i < starts[column + 1]; ++i) {
        if (std::abs(floors[i].y - y) <= tolerance && regions[i] < pieces.size())
            return pieces[regions[i]];
    }
    return 0;
}

} // namespace skerry
