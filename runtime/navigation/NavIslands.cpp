#include "runtime/navigation/NavIslands.h"

#include "runtime/navigation/DisjointSets.h"

#include <glm/gtc/type_ptr.hpp>
#include <recastnavigation/DetourNavMesh.h>

namespace skerry {

NavIslands::NavIslands(const dtNavMesh& mesh) : m_mesh(&mesh), m_firstPolygons{0}
{
    for (int slot = 0; slot < mesh.getMaxTiles(); ++slot) {
        const dtMeshHeader* header = mesh.getTile(slot)->header;
        m_firstPolygons.push_back(m_firstPolygons.back() + (header ? header->offMeshBase : 0));
    }
    findLinks(findIslands());
}

size_t NavIslands::indexOf(PolygonRef polygon) const
{
    return m_firstPolygons[m_mesh->decodePolyIdTile(polygon)] + m_mesh->decodePolyIdPoly(polygon);
}

NavIslands::Island NavIslands::islandOf(PolygonRef polygon) const
{
    return m_islands[indexOf(polygon)];
}

size_t NavIslands::findIslands()
{
    DisjointSets joined(m_firstPolygons.back());
    for (int slot = 0; slot < m_mesh->getMaxTiles(); ++slot) {
        const dtMeshTile& tile = *m_mesh->getTile(slot);
        for (uint32_t index = m_firstPolygons[slot]; index < m_firstPolygons[slot + 1]; ++index) {
            const dtPoly& polygon = tile.polys[index - m_firstPolygons[slot]];
            for (unsigned i = polygon.firstLink; i != DT_NULL_LINK; i = tile.links[i].next) {
                // The way onto a jump crosses no edge.
                if (tile.links[i].edge != 0xff)
                    joined.join(index, static_cast<uint32_t>(indexOf(tile.links[i].ref)));
            }
        }
    }
    uint32_t count = 0;
    m_islands.resize(m_firstPolygons.back());
    for (uint32_t index = 0; index < m_islands.size(); ++index)
        m_islands[index] = joined.setOf(index) == index ? Island{count++} : m_islands[joined.setOf(index)];
    return count;
}

void NavIslands::findLinks(size_t islandCount)
{
    for (int slot = 0; slot < m_mesh->getMaxTiles(); ++slot) {
        const dtMeshTile& tile = *m_mesh->getTile(slot);
        for (const dtOffMeshConnection& connection :
             std::span(tile.offMeshCons, tile.header ? tile.header->offMeshConCount : 0)) {
            const dtPoly& polygon = tile.polys[connection.poly];
            std::array<PolygonRef, 2> ends{};
            for (unsigned i = polygon.firstLink; i != DT_NULL_LINK; i = tile.links[i].next)
                ends[tile.links[i].edge] = tile.links[i].ref;
            if (!ends[0] || !ends[1])
                continue;
            const Leap leap = unpackLeap(glm::make_vec3(&tile.verts[3 * polygon.verts[0]]),
                                         glm::make_vec3(&tile.verts[3 * polygon.verts[1]]), connection.userId);
            m_links.push_back({{leap, polygon.flags}, islandOf(ends[0]), islandOf(ends[1])});
        }
    }
    std::ranges::stable_sort(m_links, {}, &Link::from);
    m_firstLinks.assign(islandCount + 1, 0);
    for (const Link& link : m_links)
        ++m_firstLinks[static_cast<size_t>(link.from) + 1];
    std::partial_sum(m_firstLinks.begin(), m_firstLinks.end(), m_firstLinks.begin());
}

std::vector<NavIslands::Extent> NavIslands::measure() const
{
    std::vector<Extent> extents(count());
    for (int slot = 0; slot < m_mesh->getMaxTiles(); ++slot) {
        const dtMeshTile& tile = *m_mesh->getTile(slot);
        for (uint32_t index = m_firstPolygons[slot]; index < m_firstPolygons[slot + 1]; ++index) {
            const dtPoly& polygon = tile.polys[index - m_firstPolygons[slot]];
            const auto corner = [&](int i) {
                return glm::make_vec3(&tile.verts[3 * polygon.verts[i % polygon.vertCount]]);
            };
            Extent& extent = extents[static_cast<size_t>(m_islands[index])];
            extent.island = m_islands[index];
            for (int i = 0; i < polygon.vertCount; ++i) {
                extent.area += std::abs(glm::cross(corner(i) - corner(0), corner(i + 1) - corner(0)).y) / 2;
                extent.bounds.add(corner(i));
            }
        }
    }
    return extents;
}

bool NavIslands::leadsTo(Island from, Island to, uint16_t barred) const
{
    return from == to || (!(barred & navFlags::link) && flood(from, barred, to)[static_cast<size_t>(to)]);
}

std::vector<bool> NavIslands::flood(Island from, uint16_t barred, std::optional<Island> goal) const
{
    std::vector<bool> reached(count());
    std::vector<size_t> queue{static_cast<size_t>(from)};
    reached[queue.front()] = true;
    for (size_t next = 0; next < queue.size(); ++next) {
        for (uint32_t i = m_firstLinks[queue[next]]; i < m_firstLinks[queue[next] + 1]; ++i) {
            const Link& link = m_links[i];
            if ((link.flags & barred) || reached[static_cast<size_t>(link.to)])
                continue;
            reached[queue.emplace_back(static_cast<size_t>(link.to))] = true;
            if (link.to == goal)
                return reached;
        }
    }
    return reached;
}

} // namespace skerry
