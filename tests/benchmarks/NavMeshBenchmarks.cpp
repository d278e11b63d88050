#include "runtime/navigation/NavTileBuilder.h"
#include "runtime/simulation/World.h"
#include "tests/support/CityRig.h"

#include <benchmark/benchmark.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>
#include <recastnavigation/RecastAlloc.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>

namespace skerry {

namespace {

PlayableLevel navCityOfSide(int64_t side, const QString& navigation = {})
{
    return cityProject(QString("size: [%1, %1]").arg(side), "area: {navigation: {" + navigation + "}}").playable();
}

void countRooms(benchmark::State& state, const PlayableLevel& level, const std::shared_ptr<const NavMesh>& navMesh)
{
    const PathFinder paths(navMesh, 64);
    const TownPlaces places = placesOf(level.stage);
    const auto isReached = [&](const city::Room& room) {
        return paths.nearestPoint(room.center, glm::vec3(0.5F)) && paths.connects(places.street, room.center);
    };
    state.counters["polygons"] = navMesh->polygonCount();
    state.counters["rooms"] = static_cast<double>(places.rooms.size());
    state.counters["reached"] = static_cast<double>(std::ranges::count_if(places.rooms, isReached));
}

/// From the level to a linked navmesh.
void bakeOurs(benchmark::State& state, const char* navigation)
{
    const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, 2);
    const PlayableLevel level = navCityOfSide(state.range(), navigation);
    Progress progress;
    std::shared_ptr<const NavMesh> navMesh;
    for ([[maybe_unused]] const auto iteration : state)
        navMesh = must(bakeNavMesh(navPlanOf(level.level, level.stage), {}, progress)).navMesh;
    countRooms(state, level, navMesh);
}

QByteArray stockTileData(const NavSettings& agent, glm::ivec2 tile, rcPolyMesh& polygons,
                         const rcPolyMeshDetail& detail)
{
    std::fill_n(polygons.flags, polygons.npolys, navFlags::ground);
    dtNavMeshCreateParams params{};
    params.verts = polygons.verts;
    params.vertCount = polygons.nverts;
    params.polys = polygons.polys;
    params.polyAreas = polygons.areas;
    params.polyFlags = polygons.flags;
    params.polyCount = polygons.npolys;
    params.nvp = polygons.nvp;
    params.detailMeshes = detail.meshes;
    params.detailVerts = detail.verts;
    params.detailVertsCount = detail.nverts;
    params.detailTris = detail.tris;
    params.detailTriCount = detail.ntris;
    params.walkableClimb = agent.agentClimb;
    params.tileX = tile.x;
    params.tileY = tile.y;
    rcVcopy(params.bmin, polygons.bmin);
    rcVcopy(params.bmax, polygons.bmax);
    params.cs = polygons.cs;
    params.ch = polygons.ch;
    params.buildBvTree = true;
    unsigned char* data = nullptr;
    int size = 0;
    dtCreateNavMeshData(&params, &data, &size);
    const std::unique_ptr<void, void (*)(void*)> owned(data, dtFree);
    return {reinterpret_cast<const char*>(data), size};
}

/// Recast's stages with its demo's settings, at our cell size and standard agent size.
QByteArray stockTile(const NavSettings& settings, glm::ivec2 tile, Bounds bounds,
                     const std::vector<Triangle>& triangles)
{
    const NavGrid grid(settings);
    const AgentCells agent(settings.sizes().front(), grid);
    const int border = agent.radius + 3;
    const int side = grid.cellsPerTile + 2 * border;
    const auto count = static_cast<int>(triangles.size());
    std::vector<int> indices(3 * triangles.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<unsigned char> areas(triangles.size());

    rcContext context(false);
    rcHeightfield solid;
    rcCompactHeightfield surface;
    rcContourSet contours;
    rcPolyMesh polygons;
    const std::shared_ptr<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    rcCreateHeightfield(&context, solid, side, side, &bounds.min.x, &bounds.max.x, grid.cellSize, NavGrid::cellHeight);
    rcMarkWalkableTriangles(&context, settings.agentSlope, &triangles[0][0].x, 3 * count, indices.data(), count,
                            areas.data());
    rcRasterizeTriangles(&context, &triangles[0][0].x, areas.data(), count, solid, agent.climb);
    rcFilterLowHangingWalkableObstacles(&context, agent.climb, solid);
    rcFilterLedgeSpans(&context, agent.height, agent.climb, solid);
    rcFilterWalkableLowHeightSpans(&context, agent.height, solid);
    rcBuildCompactHeightfield(&context, agent.height, agent.climb, solid, surface);
    rcErodeWalkableArea(&context, agent.radius, surface);
    rcBuildRegionsMonotone(&context, surface, border, 8 * 8, 20 * 20);
    rcBuildContours(&context, surface, 1.3F, static_cast<int>(12 / grid.cellSize), contours);
    rcBuildPolyMesh(&context, contours, 6, polygons);
    rcBuildPolyMeshDetail(&context, polygons, surface, 6 * grid.cellSize, NavGrid::cellHeight, *detail);
    return stockTileData(settings, tile, polygons, *detail);
}

/// Tiled monotone Recast, with each tile's triangles found beforehand.
void bakeBaseline(benchmark::State& state)
{
    const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, 2);
    const PlayableLevel level = navCityOfSide(state.range(), "other_sizes: []");
    const NavPlan plan = navPlanOf(level.level, level.stage);
    const NavGrid grid(plan.settings);
    const int border = grid.cellsAcross(plan.settings.agentRadius) + 3;
    const Bounds heights = level.stage.solidBounds().grown(1);
    std::vector<Bounds> regions;
    std::vector<std::vector<Triangle>> triangles;
    for (const NavPlan::Tile& tile : plan.tiles) {
        Bounds& region = regions.emplace_back(
            grid.columnsFrom(tile.position * grid.cellsPerTile - border, grid.cellsPerTile + 2 * border));
        region.min.y = heights.min.y;
        region.max.y = heights.max.y;
        triangles.emplace_back();
        for (const auto& source : tile.surroundings)
            source->collectTriangles(region, triangles.back());
    }

    // The monotone partition takes room for as many runs as a row has cells, which a tall building overruns.
    static size_t runBytes = 0;
    runBytes = 8 * (grid.cellsPerTile + 2 * border);
    rcAllocSetCustom([](size_t size, rcAllocHint) { return std::malloc(size == runBytes ? 32 * size : size); },
                     std::free);
    std::shared_ptr<const NavMesh> navMesh;
    for ([[maybe_unused]] const auto iteration : state) {
        NavTiles tiles{{}, grid.tileSize(), plan.settings.sizes(), {}, {}, std::vector<NavTile>(plan.tiles.size())};
        tbb::parallel_for(size_t{0}, plan.tiles.size(), [&](size_t i) {
            tiles.tiles[i].data = {triangles[i].empty()
                                       ? QByteArray()
                                       : stockTile(plan.settings, plan.tiles[i].position, regions[i], triangles[i])};
        });
        navMesh = must(NavMesh::link(std::move(tiles)));
    }
    rcAllocSetCustom(nullptr, nullptr);
    countRooms(state, level, navMesh);
}

/// All that the background does after a blast of 2 m on a tile corner, in each furnished building that has one.
void rebuildAfterBlast(benchmark::State& state)
{
    const PlayableLevel level = navCityOfSide(state.range());
    const NavTiles& baked = level.navMesh->tiles();
    std::vector<std::pair<NavInput, std::vector<Bounds>>> blasts;
    for (const city::Room& room : placesOf(level.stage).rooms) {
        const glm::vec3 corner =
            glm::round(flattened(room.center) / baked.tileSize) * baked.tileSize + up * room.center.y;
        if (room.floor != 1 || glm::distance(corner, room.center) > 3)
            continue;
        World world(level, testRegistry().runtime, 1);
        world.strike({corner + up * 0.5F, {}, 400, 2});
        blasts.emplace_back(NavInput{world.playable().stage.solids(), {}, baked.area, baked.jumper},
                            world.changedRegions());
    }
    size_t next = 0;
    double worst = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const auto& [input, regions] = blasts.at(next++ % blasts.size());
        QElapsedTimer clock;
        clock.start();
        if (must(rebuildNavMesh(*level.navMesh, input, regions))->hasSamePolygonsAs(*level.navMesh))
            state.SkipWithError("The blast changed nothing.");
        worst = std::max(worst, static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    state.counters["corners"] = static_cast<double>(blasts.size());
    state.counters["worst_ms"] = worst;
}

void onBothCities(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(96)->Arg(256)->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(bakeOurs, same, "other_sizes: [], find_jumps: false")->Name("navmesh/ours")->Apply(onBothCities);
BENCHMARK(bakeBaseline)->Name("navmesh/baseline")->Apply(onBothCities);
BENCHMARK_CAPTURE(bakeOurs, all, "")->Name("navmesh/default")->Apply(onBothCities);
BENCHMARK(rebuildAfterBlast)->Name("navmesh/blast")->Apply(onBothCities);

} // namespace

} // namespace skerry
