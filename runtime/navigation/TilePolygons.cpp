#include "runtime/navigation/TilePolygons.h"

#include "runtime/navigation/Outlines.h"

#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/Recast.h>
#include <recastnavigation/RecastAlloc.h>

namespace skerry {

namespace {

constexpr int mostCorners = DT_VERTS_PER_POLYGON;

/// Recast reports some overflows only to its log and then carries on with a hole.
class RecastLog : public rcContext {
public:
    RecastLog() { enableTimer(false); }

    Status check(bool hasWorked) const { return hasWorked && m_firstError.isEmpty() ? Status() : Error{m_firstError}; }

protected:
    void doLog(const rcLogCategory category, const char* message, const int length) override
    {
        if (category == RC_LOG_ERROR && m_firstError.isEmpty())
            m_firstError = QString::fromLatin1(message, length).trimmed();
    }

private:
    QString m_firstError;
};

/// For Recast's structs, which free their arrays.
template <typename T>
T* recastArray(size_t count)
{
    return static_cast<T*>(rcAlloc(sizeof(T) * std::max<size_t>(count, 1), RC_ALLOC_PERM));
}

void fillField(rcCompactHeightfield& field, const Floors& floors, const NavGrid& grid, int base)
{
    const Bounds region = grid.columnsFrom(floors.firstCell, floors.side);
    const size_t count = floors.floors.size();
    field.width = field.height = floors.side;
    field.spanCount = static_cast<int>(count);
    field.borderSize = floors.border;
    field.maxRegions = static_cast<uint16_t>(floors.pieces.size());
    field.cs = grid.cellSize;
    field.ch = NavGrid::cellHeight;
    rcVcopy(field.bmin, &region.min.x);
    rcVcopy(field.bmax, &region.max.x);
    field.bmin[1] = static_cast<float>(base) * field.ch;
    field.cells = recastArray<rcCompactCell>(floors.starts.size());
    field.spans = recastArray<rcCompactSpan>(count);
    field.areas = recastArray<unsigned char>(count);
    std::ranges::copy(floors.areas, field.areas);

    // Recast names a neighbour by its place in its column.
    std::vector<uint8_t> layers(count, RC_NOT_CONNECTED);
    for (size_t column = 0; column + 1 < floors.starts.size(); ++column) {
        const uint32_t first = floors.starts[column];
        const uint32_t end = floors.starts[column + 1];
        field.cells[column] = {first & 0xffffffU, (end - first) & 0xffU};
        for (uint32_t i = first; i < end; ++i)
            layers[i] = static_cast<uint8_t>(i - first);
    }
    int highest = base;
    for (size_t i = 1; i < count; ++i) {
        const auto& [y, ceiling, next] = floors.floors[i];
        const unsigned links =
            layers[next[0]] | layers[next[1]] << 6U | layers[next[2]] << 12U | layers[next[3]] << 18U;
        field.spans[i] = {static_cast<uint16_t>(y - base), floors.regions[i], links & 0xffffffU, 0xff};
        highest = std::max(highest, y);
    }
    field.bmax[1] = static_cast<float>(highest + 10) * field.ch;
}

/// The cells, from the tile's corner, that lie beside one of another height. Sorted by height.
std::vector<glm::ivec3> findSteps(const Floors& floors, int base)
{
    std::vector<glm::ivec3> steps;
    for (int z = floors.border; z < floors.side - floors.border; ++z) {
        for (int x = floors.border; x < floors.side - floors.border; ++x) {
            for (uint32_t i = floors.starts[x + z * floors.side]; i < floors.starts[x + z * floors.side + 1]; ++i) {
                const Floors::Floor& floor = floors.floors[i];
                const auto isStep = [&](uint32_t next) {
                    return floors.floors[next].y != floor.y && floors.regions[next];
                };
                if (floors.regions[i] && std::ranges::any_of(floor.neighbours, isStep))
                    steps.emplace_back(x - floors.border, floor.y - base, z - floors.border);
            }
        }
    }
    std::ranges::sort(steps, {}, [](glm::ivec3 step) { return step.y; });
    return steps;
}

} // namespace

Result<TilePolygons> TilePolygons::trace(const Floors& floors, const NavGrid& grid, int base)
{
    RecastLog log;
    rcCompactHeightfield field;
    rcContourSet contours;
    fillField(field, floors, grid, base);
    TilePolygons traced;
    traced.m_polygons = std::make_shared<rcPolyMesh>();
    // Under one cell, or a passage of one cell would be flattened to a line.
    constexpr float outlineError = 0.95F;
    SKERRY_CHECK(log.check(rcBuildContours(&log, field, outlineError, grid.cellsAcross(12), contours)));
    mendOutlines(contours);
    SKERRY_CHECK(log.check(rcBuildPolyMesh(&log, contours, mostCorners, *traced.m_polygons)));
    std::fill_n(traced.m_polygons->flags, traced.m_polygons->npolys, navFlags::ground);
    SKERRY_CHECK(traced.addDetail(floors, field, base));
    return traced;
}

std::span<const uint16_t> TilePolygons::cornersOf(int polygon) const
{
    const uint16_t* first = &m_polygons->polys[polygon * 2 * mostCorners];
    return {first, std::find(first, first + mostCorners, RC_MESH_NULL_IDX)};
}

glm::ivec3 TilePolygons::vertex(uint16_t index) const
{
    const uint16_t* xyz = &m_polygons->verts[3 * index];
    return {xyz[0], xyz[1], xyz[2]};
}

glm::vec3 TilePolygons::place(uint16_t index) const
{
    const rcPolyMesh& mesh = *m_polygons;
    return glm::vec3(mesh.bmin[0], mesh.bmin[1], mesh.bmin[2]) +
           glm::vec3(vertex(index)) * glm::vec3(mesh.cs, mesh.ch, mesh.cs);
}

/// Sampling heights is the dearest of Recast's stages, so only the polygons that are not level go through it.
Status TilePolygons::addDetail(const Floors& floors, const rcCompactHeightfield& field, int base)
{
    const rcPolyMesh& all = *m_polygons;
    if (all.npolys == 0)
        return {};
    RecastLog log;
    rcPolyMesh uneven;
    SKERRY_CHECK(log.check(rcCopyPolyMesh(&log, all, uneven)));
    uneven.npolys = 0;
    const std::vector<glm::ivec3> steps = findSteps(floors, base);
    std::vector<bool> isLevel(all.npolys);
    for (int i = 0; i < all.npolys; ++i) {
        glm::ivec3 low = vertex(cornersOf(i).front());
        glm::ivec3 high = low;
        for (const uint16_t corner : cornersOf(i)) {
            low = glm::min(low, vertex(corner));
            high = glm::max(high, vertex(corner));
        }
        const auto isWithin = [&](glm::ivec3 step) { return glm::clamp(step, low, high) == step; };
        const auto heightOf = [](glm::ivec3 step) { return step.y; };
        isLevel[i] =
            low.y == high.y && std::ranges::none_of(std::ranges::equal_range(steps, low.y, {}, heightOf), isWithin);
        if (isLevel[i])
            continue;
        std::copy_n(&all.polys[i * 2 * mostCorners], 2 * mostCorners, &uneven.polys[uneven.npolys * 2 * mostCorners]);
        uneven.regs[uneven.npolys++] = all.regs[i];
    }

    constexpr float spacing = 2;
    constexpr float error = 0.15F;
    const std::shared_ptr<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    SKERRY_CHECK(log.check(rcBuildPolyMeshDetail(&log, uneven, field, spacing, error, *detail)));

    const unsigned* sampled = detail->meshes;
    for (int i = 0; i < all.npolys; ++i) {
        if (isLevel[i]) {
            addLevelDetail(cornersOf(i));
            continue;
        }
        m_detailMeshes.insert(m_detailMeshes.end(), {static_cast<unsigned>(m_detailVertices.size()), sampled[1],
                                                     static_cast<unsigned>(m_detailTriangles.size() / 4), sampled[3]});
        for (unsigned j = sampled[0]; j < sampled[0] + sampled[1]; ++j) {
            // Recast lifts these by a cell, though not the corners.
            const float* xyz = &detail->verts[3 * j];
            m_detailVertices.emplace_back(xyz[0], xyz[1] - NavGrid::cellHeight, xyz[2]);
        }
        std::copy_n(&detail->tris[4 * sampled[2]], 4 * sampled[3], std::back_inserter(m_detailTriangles));
        sampled += 4;
    }
    return {};
}

void TilePolygons::addLevelDetail(std::span<const uint16_t> polygon)
{
    const auto corners = static_cast<int>(polygon.size());
    m_detailMeshes.insert(m_detailMeshes.end(),
                          {static_cast<unsigned>(m_detailVertices.size()), static_cast<unsigned>(corners),
                           static_cast<unsigned>(m_detailTriangles.size() / 4), static_cast<unsigned>(corners - 2)});
    for (const uint16_t corner : polygon)
        m_detailVertices.push_back(place(corner));
    for (int i = 2; i < corners; ++i) {
        const unsigned outerEdges = (i == 2 ? 1U : 0U) | 4U | (i == corners - 1 ? 16U : 0U);
        m_detailTriangles.insert(m_detailTriangles.end(),
                                 {0, static_cast<unsigned char>(i - 1), static_cast<unsigned char>(i),
                                  static_cast<unsigned char>(outerEdges)});
    }
}

std::vector<NavRim> TilePolygons::rims() const
{
    const rcPolyMesh& mesh = *m_polygons;
    std::vector<NavRim> rims;
    for (int i = 0; i < mesh.npolys; ++i) {
        const std::span<const uint16_t> corners = cornersOf(i);
        for (size_t j = 0; j < corners.size(); ++j) {
            if (mesh.polys[(2 * i + 1) * mostCorners + j] != RC_MESH_NULL_IDX)
                continue;
            const glm::vec3 from = place(corners[j]);
            const glm::vec3 to = place(corners[(j + 1) % corners.size()]);
            rims.push_back({from, to, directionOf({from.z - to.z, 0, to.x - from.x})});
        }
    }
    return rims;
}

} // namespace skerry
