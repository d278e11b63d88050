#include "runtime/navigation/NavTileBuilder.h"
#include "tests/support/Testing.h"

#include <benchmark/benchmark.h>
#include <recastnavigation/Recast.h>
#include <tbb/parallel_for.h>

namespace skerry {

namespace {

/// A square town of buildings with five walled floors, 32 m apart.
NavPlan townPlan(int side)
{
    const float extent = 32.0F * static_cast<float>(side);
    QString entities = box("ground", {0, -1, 0}, {extent, 1, extent});
    int count = 0;
    for (int building = 0; building < side * side; ++building) {
        const glm::vec3 lot =
            glm::vec3(building % side, 0, building / side) * 32.0F - glm::vec3(1, 0, 1) * (extent / 2 - 16);
        for (int floor = 0; floor < 5; ++floor) {
            const glm::vec3 base = lot + up * (3.2F * static_cast<float>(floor));
            entities += box(QString("e%1").arg(++count), base + up * 3.0F, {22, 0.2F, 22});
            for (int wall = 0; wall < 8; ++wall) {
                const float turn = pi / 2 * static_cast<float>(wall);
                const glm::vec3 offset = forwardOf(turn) * (wall < 4 ? 11.0F : 4.0F) + forwardOf(turn + pi / 2);
                entities += box(QString("e%1").arg(++count), base + offset, {wall < 4 ? 19 : 6, 3, 0.3F},
                                {0, glm::degrees(turn), 0});
            }
        }
    }
    const PlayableLevel level = TestProject(entities).playable();
    return navPlanOf(level.level, level.stage);
}

void bakeOurs(benchmark::State& state)
{
    const NavPlan plan = townPlan(static_cast<int>(state.range()));
    Progress progress;
    for ([[maybe_unused]] const auto iteration : state)
        state.counters["polygons"] = must(bakeNavMesh(plan, {}, progress)).navMesh->polygonCount();
}

/// Recast's stages with its demo's settings, at our cell and agent sizes. Returns the tile's polygon count.
int stockTile(const NavSettings& agent, Bounds bounds, const std::vector<Triangle>& triangles)
{
    const NavGrid grid(agent);
    const int side = grid.cellsPerTile + 2 * grid.borderCells;
    const auto height = static_cast<int>(std::lround(agent.agentHeight / NavGrid::cellHeight));
    const auto climb = static_cast<int>(std::lround(agent.agentClimb / NavGrid::cellHeight));
    const auto count = static_cast<int>(triangles.size());
    std::vector<int> indices(3 * triangles.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<unsigned char> areas(triangles.size());
    bounds.min.y = -1;
    bounds.max.y = 17;

    rcContext context(false);
    rcHeightfield solid;
    rcCompactHeightfield surface;
    rcContourSet contours;
    rcPolyMesh polygons;
    const std::unique_ptr<rcPolyMeshDetail, void (*)(rcPolyMeshDetail*)> detail(rcAllocPolyMeshDetail(),
                                                                                rcFreePolyMeshDetail);
    rcCreateHeightfield(&context, solid, side, side, &bounds.min.x, &bounds.max.x, grid.cellSize, NavGrid::cellHeight);
    rcMarkWalkableTriangles(&context, agent.agentSlope, &triangles[0][0].x, 3 * count, indices.data(), count,
                            areas.data());
    rcRasterizeTriangles(&context, &triangles[0][0].x, areas.data(), count, solid, climb);
    rcFilterLowHangingWalkableObstacles(&context, climb, solid);
    rcFilterLedgeSpans(&context, height, climb, solid);
    rcFilterWalkableLowHeightSpans(&context, height, solid);
    rcBuildCompactHeightfield(&context, height, climb, solid, surface);
    rcErodeWalkableArea(&context, grid.cellsAcross(agent.agentRadius), surface);
    rcBuildRegionsMonotone(&context, surface, grid.borderCells, 8 * 8, 20 * 20);
    rcBuildContours(&context, surface, 1.3F, static_cast<int>(12 / grid.cellSize), contours);
    rcBuildPolyMesh(&context, contours, 6, polygons);
    rcBuildPolyMeshDetail(&context, polygons, surface, 6 * grid.cellSize, NavGrid::cellHeight, *detail);
    return polygons.npolys;
}

/// Tiled monotone Recast on all cores, with each tile's triangles found beforehand.
void bakeBaseline(benchmark::State& state)
{
    const NavPlan plan = townPlan(static_cast<int>(state.range()));
    const NavGrid grid(plan.settings);
    std::vector<std::vector<Triangle>> triangles(plan.tiles.size());
    for (size_t i = 0; i < plan.tiles.size(); ++i) {
        for (const auto& source : plan.tiles[i].sources)
            source->collectTriangles(grid.influence(plan.tiles[i].position), triangles[i]);
    }
    for ([[maybe_unused]] const auto iteration : state) {
        std::atomic<int> polygons = 0;
        tbb::parallel_for(size_t{0}, plan.tiles.size(), [&](size_t i) {
            polygons += stockTile(plan.settings, grid.influence(plan.tiles[i].position), triangles[i]);
        });
        state.counters["polygons"] = polygons.load();
    }
}

BENCHMARK(bakeOurs)->Name("navmesh/ours")->Arg(3)->Arg(8)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(bakeBaseline)->Name("navmesh/baseline")->Arg(3)->Arg(8)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace

} // namespace skerry
