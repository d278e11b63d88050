#include "runtime/navigation/NavTileBuilder.h"

#include "runtime/navigation/JumpFinder.h"

#include <tbb/parallel_for.h>

namespace skerry {

namespace {

Result<NavTile> buildNavTile(const NavPlan& plan, const NavPlan::Tile& tile)
{
    const NavGrid grid(plan.settings);
    // The outermost ring of the influence only catches what rasterising heaps up at the edge.
    const int border = grid.borderCells - 1;
    SKERRY_TRY(columns, Columns::of(tile.sources, plan.settings, grid, tile.position * grid.cellsPerTile - border,
                                    grid.cellsPerTile + 2 * border));
    Surroundings surroundings(columns, plan, tile);
    NavTile built{tile.position, tile.key};
    for (const AgentSize& size : plan.settings.sizes()) {
        QByteArray& data = built.data.emplace_back();
        if (columns.solidCount() == 0)
            continue;
        const AgentCells agent(size, grid);
        SKERRY_TRY(floors, Floors::find(columns, plan, tile, agent));
        SKERRY_TRY(polygons, TilePolygons::trace(floors, grid, columns.lowest()));
        std::vector<TileLink> links = tile.links;
        if (plan.settings.findsJumps)
            std::ranges::copy(findJumps(plan, agent, floors, polygons.rims(), surroundings), std::back_inserter(links));
        SKERRY_TRY(bytes, polygons.pack(tile.position, size, links));
        data = bytes;
    }
    built.probed = surroundings.probed();
    built.probedKey = tile.revision(built.probed);
    return built;
}

} // namespace

Result<BuiltTiles> buildNavTiles(const NavPlan& plan, const NavTiles& earlier, Progress& progress)
{
    const NavGrid grid(plan.settings);
    NavTiles baked{plan.key, grid.tileSize(), plan.settings.sizes(), plan.jumper, plan.area};
    std::vector<size_t> stale;
    for (const NavPlan::Tile& tile : plan.tiles) {
        const NavTile* old = earlier.find(tile.position);
        const bool isGood = old && old->key == tile.key && old->probedKey == tile.revision(old->probed);
        if (!isGood)
            stale.push_back(baked.tiles.size());
        baked.tiles.push_back(isGood ? *old : NavTile());
    }

    progress.begin(Text::tr("Baking the navmesh"), static_cast<int>(stale.size()));
    std::vector<Result<NavTile>> built(stale.size(), NavTile());
    tbb::parallel_for(size_t{0}, stale.size(), [&](size_t i) {
        if (!progress.isCancelled())
            built[i] = buildNavTile(plan, plan.tiles[stale[i]]);
        progress.advance();
    });
    SKERRY_CHECK(progress.check());
    for (size_t i = 0; i < stale.size(); ++i) {
        if (!built[i]) {
            const glm::vec3 center = grid.influence(plan.tiles[stale[i]].position).center();
            return Error{Text::tr("The navmesh cannot be baked near x %1, z %2: %3. Simplify the geometry there.")
                             .arg(numberText(center.x), numberText(center.z), built[i].error().message)};
        }
        baked.tiles[stale[i]] = std::move(*built[i]);
    }
    return BuiltTiles{std::move(baked), static_cast<int>(stale.size())};
}

Result<std::shared_ptr<const NavMesh>> rebuildNavMesh(const NavMesh& mesh, const NavInput& input,
                                                      std::span<const Bounds> regions)
{
    Progress progress;
    SKERRY_TRY(built, buildNavTiles(planNavMeshNear(input, regions), mesh.tiles(), progress));
    return mesh.with(built.tiles);
}

} // namespace skerry
