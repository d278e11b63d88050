#include "runtime/navigation/NavPlan.h"

#include "runtime/navigation/NavMarks.h"
#include "runtime/physics/CharacterBody.h"

#include <tbb/parallel_for_each.h>

#include <cmath>
#include <map>

namespace skerry {

namespace {

/// Raise this when the same input would bake to other tiles.
constexpr int bakerVersion = 4;
constexpr float anyHeight = 1e7F;

class Planner {
public:
    explicit Planner(const NavInput& input)
        : m_input(input), m_grid(input.settings), m_first(m_grid.tileAt(input.area.min + 1.0F)),
          m_last(m_grid.tileAt(input.area.max - 1.0F)), m_volumes(input.volumes)
    {
        for (const auto& source : input.sources) {
            if (const auto hazard = source->hazard())
                m_volumes.push_back({hazard->volume});
            if (source->blocks().testFlag(Block::Paths) && !source->bounds().isEmpty())
                m_solids.push_back(source);
        }
    }

    void addTilesOfSolids()
    {
        for (const auto& source : m_solids)
            addTilesNear(source->bounds(), 0);
    }

    void addTilesNear(const Bounds& region, float margin)
    {
        visitTilesNear(region, margin, [&](glm::ivec2 tile) { m_tiles[{tile.y, tile.x}].position = tile; });
    }

    NavPlan finish()
    {
        const float reach = m_input.jumpReach();
        for (const auto& source : m_solids) {
            const Bounds bounds = source->bounds();
            visitTilesNear(bounds, reach, [&](glm::ivec2 position) {
                const auto tile = m_tiles.find({position.y, position.x});
                if (tile == m_tiles.end())
                    return;
                tile->second.surroundings.push_back(source);
                if (bounds.overlaps(m_grid.influence(position)))
                    tile->second.sources.push_back(source);
            });
        }

        NavPlan plan{m_input.settings, m_input.jumper, m_input.area, reach, m_input.links};
        for (auto& [place, tile] : m_tiles)
            plan.tiles.push_back(std::move(tile));
        const Hash common = hashOf(bakerVersion, plan.settings, plan.jumper, plan.area.min.y, plan.area.max.y);
        tbb::parallel_for_each(plan.tiles, [&](NavPlan::Tile& tile) { complete(tile, common); });
        std::vector<Hash> keys;
        keys.reserve(plan.tiles.size());
        for (const NavPlan::Tile& tile : plan.tiles)
            keys.push_back(tile.key);
        plan.key = hashOf(common, plan.area, keys);
        return plan;
    }

private:
    void visitTilesNear(const Bounds& region, float margin, const auto& visit) const
    {
        const Bounds reach = region.grown(margin + m_grid.cellSize * static_cast<float>(m_grid.borderCells));
        const glm::ivec2 first = glm::max(m_first, m_grid.tileAt(glm::max(reach.min, -anyHeight)));
        const glm::ivec2 last = glm::min(m_last, m_grid.tileAt(glm::min(reach.max, anyHeight)));
        for (int z = first.y; z <= last.y; ++z) {
            for (int x = first.x; x <= last.x; ++x)
                visit(glm::ivec2(x, z));
        }
    }

    void complete(NavPlan::Tile& tile, Hash common) const
    {
        const Bounds region = m_grid.influence(tile.position);
        std::ranges::copy_if(m_volumes, std::back_inserter(tile.volumes),
                             [&](const MarkedBox& volume) { return volume.bounds.overlaps(region); });
        for (const auto& [entity, leap] : m_input.links) {
            if (m_grid.tileAt(leap.from) == tile.position &&
                glm::length(flattened(leap.to - leap.from)) <= NavLink::longest)
                tile.links.push_back({leap, navFlags::link | navFlags::placedByHand});
        }
        std::vector<Hash> revisions;
        revisions.reserve(tile.sources.size());
        for (const auto& source : tile.sources)
            revisions.push_back(source->revision(region));
        // No jump leaves the area, so a tile on its rim differs from the same tile further in.
        const glm::ivec4 rims(glm::equal(tile.position, m_first), glm::equal(tile.position, m_last));
        tile.key = hashOf(common, tile.position, rims, revisions, tile.volumes, tile.links);
    }

    const NavInput& m_input;
    NavGrid m_grid;
    glm::ivec2 m_first;
    glm::ivec2 m_last;
    GeometrySources m_solids;
    std::vector<MarkedBox> m_volumes;
    std::map<std::pair<int, int>, NavPlan::Tile> m_tiles;
};

} // namespace

NavGrid::NavGrid(const NavSettings& settings)
    : cellSize(settings.cellSize), cellsPerTile(static_cast<int>(std::ceil(16 / settings.cellSize)))
{
    for (const AgentSize& size : settings.sizes())
        borderCells = std::max(borderCells, cellsAcross(size.radius) + 2);
}

Bounds NavGrid::columnsFrom(glm::ivec2 firstCell, int side) const
{
    const glm::vec2 low = glm::vec2(firstCell) * cellSize;
    const glm::vec2 high = glm::vec2(firstCell + side) * cellSize;
    return {{low.x, -anyHeight, low.y}, {high.x, anyHeight, high.y}};
}

Bounds NavGrid::influence(glm::ivec2 tile) const
{
    return columnsFrom(tile * cellsPerTile - borderCells, cellsPerTile + 2 * borderCells);
}

AgentCells::AgentCells(const AgentSize& size, const NavGrid& grid)
    : radius(grid.cellsAcross(size.radius)),
      height(static_cast<int>(std::ceil(size.height / NavGrid::cellHeight - 0.01F))),
      climb(static_cast<int>(std::floor(size.climb / NavGrid::cellHeight + 0.01F)))
{}

float NavInput::jumpReach() const
{
    if (!settings.findsJumps)
        return 0;
    const float seconds =
        std::sqrt(2 * jumper.jumpHeight / gravity) + std::sqrt(2 * (jumper.jumpHeight + settings.maxDrop) / gravity);
    return std::min(NavLink::longest - 1, jumper.speed * seconds + 2);
}

Hash NavPlan::Tile::revision(const Bounds& region) const
{
    std::vector<Hash> revisions;
    for (const auto& source : surroundings) {
        if (source->bounds().overlaps(region))
            revisions.push_back(source->revision(region));
    }
    return hashOf(revisions);
}

Bounds navAreaAround(glm::vec3 center, const NavSettings& settings)
{
    const NavGrid grid(settings);
    const glm::vec3 half(settings.size.x / 2, 0, settings.size.y / 2);
    Bounds area;
    for (const glm::vec3 corner : {center - half, center + half})
        area.add(grid.columnsFrom(grid.tileAt(corner) * grid.cellsPerTile, grid.cellsPerTile));
    if (settings.height > 0) {
        area.min.y = center.y - settings.height / 2;
        area.max.y = center.y + settings.height / 2;
    }
    return area;
}

NavPlan planNavMesh(const NavInput& input)
{
    Planner planner(input);
    planner.addTilesOfSolids();
    return planner.finish();
}

NavPlan planNavMeshNear(const NavInput& input, std::span<const Bounds> regions)
{
    Planner planner(input);
    for (const Bounds& region : regions)
        planner.addTilesNear(region, input.jumpReach());
    return planner.finish();
}

} // namespace skerry
