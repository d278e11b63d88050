#include "runtime/navigation/TilePolygons.h"

#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

namespace skerry {

Result<QByteArray> TilePolygons::pack(glm::ivec2 tile, const AgentSize& size, std::span<const TileLink> links) const
{
    const rcPolyMesh& mesh = *m_polygons;
    if (mesh.npolys == 0)
        return QByteArray();

    std::vector<glm::vec3> ends;
    std::vector<float> radii;
    std::vector<uint16_t> flags;
    std::vector<unsigned> shapes;
    for (const TileLink& link : links) {
        ends.insert(ends.end(), {link.leap.from, link.leap.to});
        radii.push_back(link.flags & navFlags::placedByHand ? size.radius + 0.75F : 2 * mesh.cs);
        flags.push_back(link.flags);
        shapes.push_back(packShape(link.leap));
    }
    // All go one way: Detour keeps no room for the way back of a link from another tile.
    const std::vector<unsigned char> directions(links.size(), 0);
    const std::vector<unsigned char> areas(links.size(), areaCosting(2));

    dtNavMeshCreateParams params{};
    params.verts = mesh.verts;
    params.vertCount = mesh.nverts;
    params.polys = mesh.polys;
    params.polyAreas = mesh.areas;
    params.polyFlags = mesh.flags;
    params.polyCount = mesh.npolys;
    params.nvp = mesh.nvp;
    params.detailMeshes = m_detailMeshes.data();
    params.detailVerts = reinterpret_cast<const float*>(m_detailVertices.data());
    params.detailVertsCount = static_cast<int>(m_detailVertices.size());
    params.detailTris = m_detailTriangles.data();
    params.detailTriCount = static_cast<int>(m_detailTriangles.size() / 4);
    params.offMeshConVerts = reinterpret_cast<const float*>(ends.data());
    params.offMeshConRad = radii.data();
    params.offMeshConFlags = flags.data();
    params.offMeshConAreas = areas.data();
    params.offMeshConDir = directions.data();
    params.offMeshConUserID = shapes.data();
    params.offMeshConCount = static_cast<int>(links.size());
    params.walkableHeight = size.height;
    params.walkableRadius = size.radius;
    params.walkableClimb = size.climb;
    params.tileX = tile.x;
    params.tileY = tile.y;
    rcVcopy(params.bmin, mesh.bmin);
    rcVcopy(params.bmax, mesh.bmax);
    params.cs = mesh.cs;
    params.ch = mesh.ch;
    params.buildBvTree = true;

    unsigned char* data = nullptr;
    int byteCount = 0;
    if (!dtCreateNavMeshData(&params, &data, &byteCount))
        return Error{Text::tr("it has too many vertices")};
    const std::unique_ptr<void, void (*)(void*)> owned(data, dtFree);
    return QByteArray(reinterpret_cast<const char*>(data), byteCount);
}

} // namespace skerry
