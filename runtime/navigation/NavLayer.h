#pragma once

#include "runtime/core/Result.h"
#include "runtime/navigation/NavIslands.h"

#include <memory>

namespace skerry {

/// The linked tiles of one size of agent. It never changes.
class NavLayer {
public:
    struct Replacement {
        glm::ivec2 position{};
        QByteArray data; ///< Empty takes the tile away.
    };

    struct Polygon {
        NavIslands::Island island{};
        float cost = 1;
        std::vector<Triangle> surface{};
        std::vector<std::pair<glm::vec3, glm::vec3>> rims{};
    };

    static Result<std::shared_ptr<const NavLayer>> link(const std::vector<QByteArray>& tiles, float tileSize);
    ~NavLayer();

    /// Shares every tile but those that change and their neighbours. References into the others stay good.
    Result<std::shared_ptr<const NavLayer>> with(std::span<const Replacement> replacements) const;

    const dtNavMesh& detour() const { return *m_detour; }
    const NavIslands& islands() const { return m_islands; }
    int polygonCount() const;

    /// Those of one tile, for display.
    std::vector<Polygon> polygonsAt(glm::ivec2 tile) const;
    Bounds boundsAt(glm::ivec2 tile) const;

private:
    NavLayer();

    void adoptTilesOf(const NavLayer& other);
    Status add(QByteArray data);

    std::vector<QByteArray> m_linkedData; ///< By slot. Detour writes its links into these copies.
    std::unique_ptr<dtNavMesh> m_detour;
    NavIslands m_islands;
};

} // namespace skerry
