#pragma once

#include "runtime/navigation/Floors.h"

#include <recastnavigation/Recast.h>

namespace skerry {

/// An edge of the navmesh with nothing beyond it.
struct NavRim {
    glm::vec3 from{};
    glm::vec3 to{};
    glm::vec3 outward{};
};

/// The polygons of one tile for one size of agent, traced by Recast.
class TilePolygons {
public:
    /// The heights of the result are counted from `base`, in cells.
    static Result<TilePolygons> trace(const Floors& floors, const NavGrid& grid, int base);

    std::vector<NavRim> rims() const;

    /// Detour's bytes; none if there is no polygon.
    Result<QByteArray> pack(glm::ivec2 tile, const AgentSize& size, std::span<const TileLink> links) const;

private:
    Status addDetail(const Floors& floors, const rcCompactHeightfield& field, int base);
    void addLevelDetail(std::span<const uint16_t> polygon);
    std::span<const uint16_t> cornersOf(int polygon) const;
    glm::ivec3 vertex(uint16_t index) const;
    glm::vec3 place(uint16_t index) const;

    std::shared_ptr<rcPolyMesh> m_polygons;
    std::vector<unsigned> m_detailMeshes;
    std::vector<glm::vec3> m_detailVertices;
    std::vector<unsigned char> m_detailTriangles;
};

} // namespace skerry
