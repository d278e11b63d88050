#include "runtime/navigation/NavTileBuilder.h"

#include <recastnavigation/DetourAlloc.h>
#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include <cmath>

namespace skerry {

namespace {

template <typename T>
using RecastOwned = std::unique_ptr<T, void (*)(T*)>;

/// Recast reports some overflows only to its log and then carries on with a hole.
class RecastLog : public rcContext {
public:
    RecastLog() { enableTimer(false); }

    const QString& firstError() const { return m_firstError; }

protected:
    void doLog(const rcLogCategory category, const char* message, const int length) override
    {
        if (category == RC_LOG_ERROR && m_firstError.isEmpty())
            m_firstError = QString::fromLatin1(message, length).trimmed();
    }

private:
    QString m_firstError;
};

class TileBuilder {
public:
    TileBuilder(const NavSettings& settings, glm::ivec2 position)
        : m_settings(settings), m_grid(settings), m_position(position),
          m_heightCells(static_cast<int>(std::ceil(settings.agentHeight / NavGrid::cellHeight - 0.01F))),
          m_climbCells(static_cast<int>(std::floor(settings.agentClimb / NavGrid::cellHeight + 0.01F)))
    {}

    Result<QByteArray> build(const NavPlan::Tile& tile)
    {
        Bounds region = m_grid.influence(m_position);
        std::vector<Triangle> triangles;
        for (const auto& source : tile.sources)
            source->collectTriangles(region, triangles);
        if (triangles.empty())
            return QByteArray();

        Bounds extent;
        for (const Triangle& triangle : triangles) {
            for (const glm::vec3& corner : triangle)
                extent.add(corner);
        }
        region.min.y = (std::floor(extent.min.y / NavGrid::cellHeight) - 1) * NavGrid::cellHeight;
        region.max.y = extent.max.y + NavGrid::cellHeight;
        constexpr float tallest = RC_SPAN_MAX_HEIGHT * NavGrid::cellHeight;
        if (region.size().y > tallest)
            return failure(
                Text::tr("the geometry there spans more than %1 m of height").arg(static_cast<int>(tallest)));

        if (!findWalkableSurface(triangles, region, tile.barred) || !tracePolygons() || !m_log.firstError().isEmpty())
            return failure(m_log.firstError());
        return pack();
    }

private:
    bool findWalkableSurface(const std::vector<Triangle>& triangles, const Bounds& region,
                             const std::vector<Bounds>& barred)
    {
        const float leastLevel = std::cos(glm::radians(m_settings.agentSlope));
        std::vector<unsigned char> areas;
        areas.reserve(triangles.size());
        for (const Triangle& triangle : triangles) {
            const glm::vec3 normal = directionOf(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
            // Collision is two-sided, so a floor that was modelled upside down still carries agents.
            areas.push_back(std::abs(normal.y) > leastLevel ? RC_WALKABLE_AREA : RC_NULL_AREA);
        }

        const int side = m_grid.cellsPerTile + 2 * m_grid.borderCells;
        rcHeightfield solid;
        if (!rcCreateHeightfield(&m_log, solid, side, side, &region.min.x, &region.max.x, m_grid.cellSize,
                                 NavGrid::cellHeight) ||
            !rcRasterizeTriangles(&m_log, &triangles[0][0].x, areas.data(), static_cast<int>(areas.size()), solid,
                                  m_climbCells))
            return false;
        rcFilterLowHangingWalkableObstacles(&m_log, m_climbCells, solid);
        // No ledge filter, which would be a third of the bake: erosion keeps paths back from ledges as from walls.
        rcFilterWalkableLowHeightSpans(&m_log, m_heightCells, solid);
        if (!rcBuildCompactHeightfield(&m_log, m_heightCells, m_climbCells, solid, *m_surface))
            return false;
        for (const Bounds& volume : barred) {
            if (volume.overlaps(region))
                rcMarkBoxArea(&m_log, &volume.min.x, &volume.max.x, RC_NULL_AREA, *m_surface);
        }
        return rcErodeWalkableArea(&m_log, m_grid.radiusCells, *m_surface);
    }

    bool tracePolygons()
    {
        const auto cellsIn = [&](float area) { return static_cast<int>(area / (m_grid.cellSize * m_grid.cellSize)); };
        const RecastOwned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
        constexpr float outlineError = 1.1F; // Cells.
        const int longestEdge = static_cast<int>(12 / m_grid.cellSize);
        constexpr float detailSpacing = 2;
        constexpr float detailError = 0.15F;
        return rcBuildRegionsMonotone(&m_log, *m_surface, m_grid.borderCells, cellsIn(1), cellsIn(25)) &&
               rcBuildContours(&m_log, *m_surface, outlineError, longestEdge, *contours) &&
               rcBuildPolyMesh(&m_log, *contours, DT_VERTS_PER_POLYGON, *m_polygons) &&
               rcBuildPolyMeshDetail(&m_log, *m_polygons, *m_surface, detailSpacing, detailError, *m_detail);
    }

    Result<QByteArray> pack()
    {
        if (m_polygons->npolys == 0)
            return QByteArray();
        std::fill_n(m_polygons->flags, m_polygons->npolys, 1);

        dtNavMeshCreateParams params{};
        params.verts = m_polygons->verts;
        params.vertCount = m_polygons->nverts;
        params.polys = m_polygons->polys;
        params.polyAreas = m_polygons->areas;
        params.polyFlags = m_polygons->flags;
        params.polyCount = m_polygons->npolys;
        params.nvp = m_polygons->nvp;
        params.detailMeshes = m_detail->meshes;
        params.detailVerts = m_detail->verts;
        params.detailVertsCount = m_detail->nverts;
        params.detailTris = m_detail->tris;
        params.detailTriCount = m_detail->ntris;
        params.walkableHeight = m_settings.agentHeight;
        params.walkableRadius = m_settings.agentRadius;
        params.walkableClimb = m_settings.agentClimb;
        params.tileX = m_position.x;
        params.tileY = m_position.y;
        rcVcopy(params.bmin, m_polygons->bmin);
        rcVcopy(params.bmax, m_polygons->bmax);
        params.cs = m_grid.cellSize;
        params.ch = NavGrid::cellHeight;
        params.buildBvTree = true;

        unsigned char* data = nullptr;
        int size = 0;
        if (!dtCreateNavMeshData(&params, &data, &size))
            return failure(Text::tr("it has too many vertices"));
        const std::unique_ptr<void, void (*)(void*)> owned(data, dtFree);
        return QByteArray(reinterpret_cast<const char*>(data), size);
    }

    Error failure(const QString& cause) const
    {
        const glm::vec3 center = m_grid.influence(m_position).center();
        return {Text::tr("The navmesh cannot be baked near x %1, z %2: %3. Simplify the geometry there.")
                    .arg(numberText(center.x), numberText(center.z), cause)};
    }

    NavSettings m_settings;
    NavGrid m_grid;
    glm::ivec2 m_position;
    int m_heightCells;
    int m_climbCells;
    RecastLog m_log;
    RecastOwned<rcCompactHeightfield> m_surface{rcAllocCompactHeightfield(), rcFreeCompactHeightfield};
    RecastOwned<rcPolyMesh> m_polygons{rcAllocPolyMesh(), rcFreePolyMesh};
    RecastOwned<rcPolyMeshDetail> m_detail{rcAllocPolyMeshDetail(), rcFreePolyMeshDetail};
};

} // namespace

Result<QByteArray> buildNavTile(const NavSettings& settings, const NavPlan::Tile& tile)
{
    return TileBuilder(settings, tile.position).build(tile);
}

} // namespace skerry
