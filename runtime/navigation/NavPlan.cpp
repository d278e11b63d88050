#include "runtime/navigation/NavPlan.h"

#include <cmath>
#include <map>

namespace skerry {

namespace {

/// Raise this when the same input would bake to other tiles.
constexpr int bakerVersion = 2;

glm::ivec2 tileAt(glm::vec3 point, float tileSize)
{
    return glm::floor(glm::vec2(point.x, point.z) / tileSize);
}

} // namespace

NavGrid::NavGrid(const NavSettings& settings)
    : cellSize(settings.cellSize), cellsPerTile(static_cast<int>(std::ceil(16 / settings.cellSize))),
      radiusCells(static_cast<int>(std::ceil(settings.agentRadius / settings.cellSize))), borderCells(radiusCells + 3)
{}

Bounds NavGrid::influence(glm::ivec2 tile) const
{
    constexpr float anyHeight = 1e7F;
    const glm::vec2 low = glm::vec2(tile * cellsPerTile - borderCells) * cellSize;
    const glm::vec2 high = glm::vec2((tile + 1) * cellsPerTile + borderCells) * cellSize;
    return {{low.x, -anyHeight, low.y}, {high.x, anyHeight, high.y}};
}

NavPlan planNavMesh(const GeometrySources& sources, const NavSettings& settings, glm::vec3 center)
{
    const NavGrid grid(settings);
    const glm::vec3 half(settings.size.x / 2, 0, settings.size.y / 2);

    std::map<std::pair<int, int>, GeometrySources> sourcesByTile;
    std::vector<Bounds> hazards;
    for (const auto& source : sources) {
        if (const auto hazard = source->hazard())
            hazards.push_back(hazard->volume);
        if (!source->blocks().testFlag(Block::Paths) || source->bounds().isEmpty())
            continue;
        const Bounds reach = source->bounds().grown(grid.cellSize * static_cast<float>(grid.borderCells));
        const glm::ivec2 first = tileAt(glm::clamp(reach.min, center - half, center + half), grid.tileSize());
        const glm::ivec2 last = tileAt(glm::clamp(reach.max, center - half, center + half), grid.tileSize());
        for (int z = first.y; z <= last.y; ++z) {
            for (int x = first.x; x <= last.x; ++x) {
                if (source->bounds().overlaps(grid.influence({x, z})))
                    sourcesByTile[{z, x}].push_back(source);
            }
        }
    }

    NavPlan plan{settings, {}, {}};
    std::vector<Hash> tileKeys;
    for (auto& [rowAndColumn, tileSources] : sourcesByTile) {
        const glm::ivec2 position(rowAndColumn.second, rowAndColumn.first);
        std::vector<Hash> revisions;
        for (const auto& source : tileSources)
            revisions.push_back(source->revision(grid.influence(position)));
        std::vector<Bounds> barred = hazards;
        std::erase_if(barred, [&](const Bounds& volume) { return !volume.overlaps(grid.influence(position)); });
        tileKeys.push_back(hashOf(bakerVersion, settings, position, revisions, barred));
        plan.tiles.push_back({position, tileKeys.back(), std::move(tileSources), std::move(barred)});
    }
    plan.key = hashOf(bakerVersion, settings, tileKeys);
    return plan;
}

} // namespace skerry
