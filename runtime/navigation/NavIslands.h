#pragma once

#include "runtime/navigation/NavCodes.h"

#include <span>

class dtNavMesh;

namespace skerry {

/// Detour's reference to a polygon. It lasts until its tile is rebuilt.
using PolygonRef = uint32_t;

/// The parts of a navmesh within which one can walk, and the links between them.
/// It tells whether there is a way without searching for it.
class NavIslands {
public:
    enum class Island : uint32_t {};

    struct Link : TileLink {
        Island from{};
        Island to{};
    };

    struct Extent {
        Island island{};
        float area = 0;
        Bounds bounds{};
    };

    NavIslands() = default;
    explicit NavIslands(const dtNavMesh& mesh);

    size_t count() const { return m_firstLinks.size() - 1; }
    Island islandOf(PolygonRef polygon) const;

    /// By island.
    std::vector<Extent> measure() const;

    /// Those that have ground at both ends, by the island that they leave.
    std::span<const Link> links() const { return m_links; }

    /// `barred` are the flags of the links to leave out.
    bool leadsTo(Island from, Island to, uint16_t barred) const;
    std::vector<bool> reachableFrom(Island from, uint16_t barred) const { return flood(from, barred, std::nullopt); }

private:
    size_t indexOf(PolygonRef polygon) const;
    size_t findIslands();
    void findLinks(size_t islandCount);
    std::vector<bool> flood(Island from, uint16_t barred, std::optional<Island> goal) const;

    const dtNavMesh* m_mesh = nullptr;
    std::vector<uint32_t> m_firstPolygons; ///< By tile slot.
    std::vector<Island> m_islands;
    std::vector<Link> m_links;
    std::vector<uint32_t> m_firstLinks{0};
};

} // namespace skerry
