#pragma once

#include "runtime/core/GeometrySource.h"
#include "runtime/core/Result.h"
#include "runtime/navigation/NavSettings.h"

namespace skerry {

/// The grid that tiles are cut from. It is fixed to the world's origin, so a tile does not depend on the level's
/// extent.
struct NavGrid {
    explicit NavGrid(const NavSettings& settings);

    static constexpr float cellHeight = 0.1F;
    float cellSize = 0;
    int cellsPerTile = 0;
    int radiusCells = 0;
    int borderCells = 0;

    float tileSize() const { return cellSize * static_cast<float>(cellsPerTile); }

    /// All that can affect a tile: its square with the border, at any height.
    Bounds influence(glm::ivec2 tile) const;
};

/// Which tiles a level needs, and a key for each that changes whenever the tile would.
struct NavPlan {
    struct Tile {
        glm::ivec2 position{};
        Hash key{};
        GeometrySources sources;
        std::vector<Bounds> barred{}; ///< Nothing inside these is walkable.
    };

    NavSettings settings;
    std::vector<Tile> tiles;
    Hash key{};
};

NavPlan planNavMesh(const GeometrySources& sources, const NavSettings& settings, glm::vec3 center);

} // namespace skerry
