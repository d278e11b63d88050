#include "runtime/navigation/NavLayer.h"

#include "runtime/core/Text.h"

#include <glm/gtc/type_ptr.hpp>
#include <recastnavigation/DetourNavMesh.h>

#include <bit>

namespace skerry {

namespace {

/// Of a reference's 32 bits, these number the tile and the polygon. The other 8 count the rebuilds of a tile.
constexpr int referenceCount = 1 << 24;

/// Detour wants 10 bits for that count, which would leave a city in a large level too few polygons. Walkers look at
/// their references after every change, so 8 will do. Detour objects only after it has set the mesh up in full.
Status setUp(dtNavMesh& mesh, const dtNavMeshParams& params)
{
    if (dtStatusDetail(mesh.init(&params), DT_OUT_OF_MEMORY))
        return Error{Text::tr("There is not enough memory for the navmesh.")};
    const auto lastPolygon = static_cast<unsigned>(params.maxPolys - 1);
    const PolygonRef last = mesh.encodePolyId(1, params.maxTiles - 1, lastPolygon);
    if (mesh.getMaxTiles() != params.maxTiles || mesh.decodePolyIdPoly(last) != lastPolygon ||
        mesh.decodePolyIdSalt(last) != 1)
        return Error{Text::tr("This version of Detour cannot number the navmesh's polygons.")};
    return {};
}

const dtMeshHeader& headerOf(const QByteArray& data)
{
    return *reinterpret_cast<const dtMeshHeader*>(data.constData());
}

/// Points a tile at bytes that are laid out as another's are.
void pointAt(dtMeshTile& tile, const dtMeshTile& model, const QByteArray& bytes)
{
    auto* data = reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.constData()));
    const auto follow = [&]<typename T>(T* dtMeshTile::* member) {
        const auto* old = reinterpret_cast<const unsigned char*>(model.*member);
        tile.*member = old ? reinterpret_cast<T*>(data + (old - model.data)) : nullptr;
    };
    std::apply([&](auto... members) { (follow(members), ...); },
               std::tuple(&dtMeshTile::header, &dtMeshTile::polys, &dtMeshTile::verts, &dtMeshTile::links,
                          &dtMeshTile::detailMeshes, &dtMeshTile::detailVerts, &dtMeshTile::detailTris,
                          &dtMeshTile::bvTree, &dtMeshTile::offMeshCons, &dtMeshTile::data));
    tile.dataSize = model.dataSize;
    tile.linksFreeList = model.linksFreeList;
}

} // namespace

NavLayer::NavLayer() : m_detour(std::make_unique<dtNavMesh>()) {}

NavLayer::~NavLayer() = default;

Result<std::shared_ptr<const NavLayer>> NavLayer::link(const std::vector<QByteArray>& tiles, float tileSize)
{
    int mostPolygons = 1;
    for (const QByteArray& data : tiles)
        mostPolygons = std::max(mostPolygons, headerOf(data).polyCount);

    // Spare slots are for tiles that become walkable in play, unless their bit is needed for the polygons.
    constexpr size_t spareSlots = 32;
    dtNavMeshParams params{};
    params.tileWidth = params.tileHeight = tileSize;
    params.maxTiles = static_cast<int>(std::bit_ceil(tiles.size() + spareSlots));
    if (mostPolygons > referenceCount / params.maxTiles)
        params.maxTiles = static_cast<int>(std::bit_ceil(tiles.size()));
    params.maxPolys = referenceCount / params.maxTiles;

    std::shared_ptr<NavLayer> layer(new NavLayer);
    SKERRY_CHECK(setUp(*layer->m_detour, params));
    layer->m_linkedData.resize(params.maxTiles);
    for (const QByteArray& data : tiles)
        SKERRY_CHECK(layer->add(data));
    layer->m_islands = NavIslands(*layer->m_detour);
    return layer;
}

Status NavLayer::add(QByteArray data)
{
    const dtNavMeshParams& limits = *m_detour->getParams();
    if (headerOf(data).polyCount > limits.maxPolys) {
        return Error{Text::tr("The navmesh has a tile of %1 polygons, and a level this large can hold %2. "
                              "Cover a smaller area with a 'navigation' component.")
                         .arg(headerOf(data).polyCount)
                         .arg(limits.maxPolys)};
    }
    dtTileRef added = 0;
    const dtStatus status =
        m_detour->addTile(reinterpret_cast<unsigned char*>(data.data()), static_cast<int>(data.size()), 0, 0, &added);
    if (dtStatusDetail(status, DT_OUT_OF_MEMORY))
        return Error{Text::tr("The navmesh has grown past its %1 tiles.").arg(limits.maxTiles)};
    if (dtStatusFailed(status))
        return Error{Text::tr("A navmesh tile is damaged. Run 'skerry bake --force'.")};
    m_linkedData[m_detour->decodePolyIdTile(added)] = std::move(data);
    return {};
}

/// Detour cannot copy a mesh, and links anew whatever it is given. So it is given empty tiles, for their slots and
/// places, and these are then pointed at the bytes that are linked already.
void NavLayer::adoptTilesOf(const NavLayer& other)
{
    struct EmptyTile {
        dtMeshHeader header;
        dtLink link;
    };
    std::vector<EmptyTile> standIns(m_linkedData.size());
    for (int slot = 0; slot < std::ssize(standIns); ++slot) {
        const dtMeshTile* model = other.detour().getTile(slot);
        if (!model->header)
            continue;
        dtMeshHeader& header = standIns[slot].header;
        header.magic = DT_NAVMESH_MAGIC;
        header.version = DT_NAVMESH_VERSION;
        header.x = model->header->x;
        header.y = model->header->y;
        header.maxLinkCount = 1;
        m_detour->addTile(reinterpret_cast<unsigned char*>(&standIns[slot]), sizeof(EmptyTile), 0,
                          other.detour().getTileRef(model), nullptr);
    }
    for (int slot = 0; slot < std::ssize(standIns); ++slot) {
        if (const dtMeshTile* model = other.detour().getTile(slot); model->header)
            pointAt(const_cast<dtMeshTile&>(*detour().getTile(slot)), *model, m_linkedData[slot]);
    }
}

Result<std::shared_ptr<const NavLayer>> NavLayer::with(std::span<const Replacement> replacements) const
{
    std::shared_ptr<NavLayer> layer(new NavLayer);
    SKERRY_CHECK(setUp(*layer->m_detour, *m_detour->getParams()));
    layer->m_linkedData = m_linkedData;
    for (const Replacement& replacement : replacements) {
        for (int i = 0; i < 9; ++i) {
            const glm::ivec2 beside = replacement.position + glm::ivec2(i % 3, i / 3) - 1;
            if (const dtTileRef tile = m_detour->getTileRefAt(beside.x, beside.y, 0))
                layer->m_linkedData[m_detour->decodePolyIdTile(tile)].detach();
        }
    }
    layer->adoptTilesOf(*this);
    for (const auto& [position, data] : replacements) {
        if (const dtTileRef tile = layer->m_detour->getTileRefAt(position.x, position.y, 0)) {
            layer->m_detour->removeTile(tile, nullptr, nullptr);
            layer->m_linkedData[m_detour->decodePolyIdTile(tile)].clear();
        }
        if (!data.isEmpty())
            SKERRY_CHECK(layer->add(data));
    }
    layer->m_islands = NavIslands(*layer->m_detour);
    return layer;
}

int NavLayer::polygonCount() const
{
    int count = 0;
    for (const QByteArray& data : m_linkedData)
        count += data.isEmpty() ? 0 : headerOf(data).offMeshBase;
    return count;
}

Bounds NavLayer::boundsAt(glm::ivec2 tile) const
{
    const dtMeshTile* linked = detour().getTileAt(tile.x, tile.y, 0);
    return linked ? Bounds{glm::make_vec3(linked->header->bmin), glm::make_vec3(linked->header->bmax)} : Bounds();
}

std::vector<NavLayer::Polygon> NavLayer::polygonsAt(glm::ivec2 tile) const
{
    const dtMeshTile* linked = detour().getTileAt(tile.x, tile.y, 0);
    std::vector<Polygon> polygons;
    for (int i = 0; linked && i < linked->header->offMeshBase; ++i) {
        const dtPoly& source = linked->polys[i];
        const dtPolyDetail& detail = linked->detailMeshes[i];
        const auto corner = [&](unsigned index) {
            return glm::make_vec3(index < source.vertCount
                                      ? &linked->verts[3 * source.verts[index]]
                                      : &linked->detailVerts[3 * (detail.vertBase + index - source.vertCount)]);
        };
        Polygon polygon{m_islands.islandOf(detour().getPolyRefBase(linked) + i), costOfArea(source.getArea())};
        for (unsigned j = 0; j < detail.triCount; ++j) {
            const unsigned char* indices = &linked->detailTris[4 * (detail.triBase + j)];
            polygon.surface.push_back({corner(indices[0]), corner(indices[1]), corner(indices[2])});
        }
        for (unsigned j = 0; j < source.vertCount; ++j) {
            if (source.neis[j] == 0)
                polygon.rims.emplace_back(corner(j), corner((j + 1) % source.vertCount));
        }
        polygons.push_back(std::move(polygon));
    }
    return polygons;
}

} // namespace skerry
