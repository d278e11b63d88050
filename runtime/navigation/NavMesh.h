#pragma once

#include "runtime/navigation/NavLayer.h"
#include "runtime/navigation/NavTiles.h"
#include "runtime/navigation/PathFinder.h"

namespace skerry {

/// Baked tiles, linked for each size of agent. It never changes, so the editor and any number of worlds share one.
class NavMesh {
public:
    static Result<std::shared_ptr<const NavMesh>> link(NavTiles tiles);

    /// The same with some tiles put in place of its own, at a cost that goes by their number.
    Result<std::shared_ptr<const NavMesh>> with(const NavTiles& newer) const;

    const NavTiles& tiles() const { return m_tiles; }
    const NavLayer& layer(SizeClass size = {}) const { return *m_layers[static_cast<size_t>(size)]; }

    /// As `with()` leaves them if no tile's polygons differ.
    bool hasSamePolygonsAs(const NavMesh& other) const { return m_layers == other.m_layers; }

    /// The one whose height is nearest.
    SizeClass sizeFor(float height) const;

    /// Of the standard size.
    int polygonCount() const { return layer().polygonCount(); }

private:
    NavTiles m_tiles;
    std::vector<std::shared_ptr<const NavLayer>> m_layers;
};

} // namespace skerry
