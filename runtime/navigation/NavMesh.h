#pragma once

#include "runtime/core/Geometry.h"
#include "runtime/core/Hash.h"
#include "runtime/core/Result.h"

#include <memory>

class dtNavMesh;

namespace skerry {

struct NavTile {
    Hash key{};
    QByteArray data; ///< Detour's bytes; empty where nothing is walkable.

    void fields(auto& archive) { archive(key, data); }
};

/// A bake, as it is cached.
struct NavTiles {
    Hash key{}; ///< Of the plan that it was baked from.
    float tileSize = 0;
    std::vector<NavTile> tiles;

    void fields(auto& archive) { archive(key, tileSize, tiles); }
};

/// Baked tiles, linked. It never changes, so the editor and any number of worlds share one.
class NavMesh {
public:
    static Result<std::shared_ptr<const NavMesh>> link(NavTiles tiles);
    ~NavMesh();

    const NavTiles& tiles() const { return m_tiles; }
    int polygonCount() const { return m_polygonCount; }
    const dtNavMesh& detour() const { return *m_detour; }

    /// The walkable surface of one of tiles(), for display.
    std::vector<Triangle> surface(size_t tile) const;

private:
    NavMesh();

    NavTiles m_tiles;
    std::vector<QByteArray> m_linkedData; ///< Detour writes its links into these copies.
    std::unique_ptr<dtNavMesh> m_detour;
    int m_polygonCount = 0;
};

} // namespace skerry
