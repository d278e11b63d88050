#pragma once

#include "runtime/navigation/Columns.h"

namespace skerry {

/// The cells of a tile and its border that an agent of one size can stand on, and the regions that they form.
/// This does the work of Recast's filters, compaction, erosion and monotone partition, on plain arrays.
struct Floors {
    /// Recast's order of directions.
    enum Side : uint8_t { West, South, East, North };

    struct Floor {
        int y = 0;
        int ceiling = 0;
        std::array<uint32_t, 4> neighbours{}; ///< 0 where there is none.
    };

    static Result<Floors> find(const Columns& columns, const NavPlan& plan, const NavPlan::Tile& tile,
                               const AgentCells& agent);

    /// The piece of floor at a height of a cell, counted from the world's origin; 0 if no region is there.
    uint16_t pieceAt(glm::ivec2 cell, int y, int tolerance) const;

    glm::ivec2 firstCell{};
    int side = 0;
    int border = 0;
    std::vector<uint32_t> starts{}; ///< Each column's first floor, row by row.

    // By floor. The first stands for "none", which spares the loops their tests.
    std::vector<Floor> floors{};
    std::vector<uint8_t> areas{};
    std::vector<uint16_t> regions{};

    /// By region: the same number for all that are joined within the tile.
    std::vector<uint16_t> pieces{};
};

/// Fills in the regions and pieces, leaving out pieces of fewer cells that do not reach another tile.
Status partitionFloors(Floors& floors, int fewestCells);

} // namespace skerry
