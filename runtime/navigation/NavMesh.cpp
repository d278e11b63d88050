#include "runtime/navigation/NavMesh.h"

#include "runtime/core/Text.h"

#include <recastnavigation/DetourNavMesh.h>

#include <bit>

namespace skerry {

namespace {

const dtMeshHeader& headerOf(const QByteArray& data)
{
    return *reinterpret_cast<const dtMeshHeader*>(data.constData());
}

} // namespace

NavMesh::NavMesh() : m_detour(std::make_unique<dtNavMesh>()) {}

NavMesh::~NavMesh() = default;

Result<std::shared_ptr<const NavMesh>> NavMesh::link(NavTiles tiles)
{
    std::shared_ptr<NavMesh> mesh(new NavMesh);
    int mostPolygons = 1;
    for (const NavTile& tile : tiles.tiles) {
        if (tile.data.isEmpty())
            continue;
        mesh->m_linkedData.push_back(tile.data);
        mesh->m_polygonCount += headerOf(tile.data).polyCount;
        mostPolygons = std::max(mostPolygons, headerOf(tile.data).polyCount);
    }

    dtNavMeshParams params{};
    params.tileWidth = params.tileHeight = tiles.tileSize;
    params.maxTiles = static_cast<int>(std::bit_ceil(mesh->m_linkedData.size()));
    // A polygon reference has 22 bits for its tile and its polygon together.
    params.maxPolys = (1 << 22) / params.maxTiles;
    if (mostPolygons > params.maxPolys || dtStatusFailed(mesh->m_detour->init(&params))) {
        return Error{Text::tr("The navmesh has a tile of %1 polygons, and a level this large can hold %2. "
                              "Cover a smaller area with a 'navigation' component.")
                         .arg(mostPolygons)
                         .arg(params.maxPolys)};
    }
    for (QByteArray& data : mesh->m_linkedData) {
        auto* bytes = reinterpret_cast<unsigned char*>(data.data());
        if (dtStatusFailed(mesh->m_detour->addTile(bytes, static_cast<int>(data.size()), 0, 0, nullptr)))
            return Error{Text::tr("A navmesh tile is damaged. Run 'skerry bake --force'.")};
    }
    mesh->m_tiles = std::move(tiles);
    return mesh;
}

std::vector<Triangle> NavMesh::surface(size_t tile) const
{
    const QByteArray& data = m_tiles.tiles[tile].data;
    if (data.isEmpty())
        return {};
    const dtMeshTile& linked = *detour().getTileAt(headerOf(data).x, headerOf(data).y, 0);
    std::vector<Triangle> triangles;
    for (int i = 0; i < linked.header->polyCount; ++i) {
        const dtPoly& polygon = linked.polys[i];
        const dtPolyDetail& detail = linked.detailMeshes[i];
        const auto corner = [&](unsigned index) {
            const float* xyz = index < polygon.vertCount
                                   ? &linked.verts[3 * polygon.verts[index]]
                                   : &linked.detailVerts[3 * (detail.vertBase + index - polygon.vertCount)];
            return glm::vec3(xyz[0], xyz[1], xyz[2]);
        };
        for (unsigned j = 0; j < detail.triCount; ++j) {
            const unsigned char* indices = &linked.detailTris[4 * (detail.triBase + j)];
            triangles.push_back({corner(indices[0]), corner(indices[1]), corner(indices[2])});
        }
    }
    return triangles;
}

} // namespace skerry
