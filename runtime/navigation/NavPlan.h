#pragma once

#include "runtime/core/GeometrySource.h"
#include "runtime/core/Result.h"
#include "runtime/navigation/NavCodes.h"
#include "runtime/navigation/NavSettings.h"

namespace skerry {

/// The grid that tiles are cut from. It is fixed to the world's origin, so a tile does not depend on the level's
/// extent.
struct NavGrid {
    explicit NavGrid(const NavSettings& settings);

    static constexpr float cellHeight = 0.1F;
    float cellSize = 0;
    int cellsPerTile = 0;
    int borderCells = 0;

    float tileSize() const { return cellSize * static_cast<float>(cellsPerTile); }
    int cellsAcross(float length) const { return static_cast<int>(std::ceil(length / cellSize - 0.001F)); }
    glm::ivec2 tileAt(glm::vec3 point) const { return glm::floor(glm::vec2(point.x, point.z) / tileSize()); }

    /// A square of cells, at any height.
    Bounds columnsFrom(glm::ivec2 firstCell, int side) const;

    /// All that can affect a tile's polygons: its square with the border.
    Bounds influence(glm::ivec2 tile) const;
};

/// An agent's size in cells.
struct AgentCells {
    AgentCells(const AgentSize& size, const NavGrid& grid);

    int radius;
    int height;
    int climb;
};

/// A box that takes what it holds off the navmesh, or gives it another area.
struct MarkedBox {
    Bounds bounds;
    glm::mat4 toUnitBox{0}; ///< To the box from -1 to 1; zero where it fills its bounds.
    uint8_t area = 0;       ///< 0 is not walkable.

    void fields(auto& archive) { archive(bounds, toUnitBox, area); }
};

struct PlacedLink {
    EntityId entity;
    Leap leap;
};

/// All that a navmesh is made from.
struct NavInput {
    GeometrySources sources;
    NavSettings settings{};
    Bounds area{};
    Agility jumper{}; ///< Whose jumps are found.
    std::vector<MarkedBox> volumes{};
    std::vector<PlacedLink> links{};

    /// How far past a tile its jumps can land.
    float jumpReach() const;
};

/// Which tiles a level needs, and a key for each that changes whenever its polygons would.
struct NavPlan {
    struct Tile {
        glm::ivec2 position{};
        Hash key{};
        GeometrySources sources{};
        GeometrySources surroundings{}; ///< Those within a jump.
        std::vector<MarkedBox> volumes{};
        std::vector<TileLink> links{};

        /// Of the surroundings.
        Hash revision(const Bounds& region) const;
    };

    NavSettings settings;
    Agility jumper{};
    Bounds area{};
    float jumpReach = 0;
    std::vector<PlacedLink> links{};
    std::vector<Tile> tiles{}; ///< Row by row.
    Hash key{};
};

/// Whole tiles, and the heights to cover.
Bounds navAreaAround(glm::vec3 center, const NavSettings& settings);

NavPlan planNavMesh(const NavInput& input);

/// Only the tiles that a change in these regions can affect, those that are empty now included.
NavPlan planNavMeshNear(const NavInput& input, std::span<const Bounds> regions);

} // namespace skerry
