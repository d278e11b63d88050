#pragma once

#include "plugins/city/runtime/Bays.h"
#include "plugins/city/runtime/City.h"
#include "runtime/core/Result.h"

namespace skerry::city {

struct Road {
    Rect cells;
    int axis = 0; ///< That it runs along: 0 for X, 1 for Z.

    int width() const { return cells.size()[1 - axis]; }
    void fields(auto& archive) { archive(cells, axis); }
};

/// A door to the outside above the ground, where a bridge lands.
struct Landing {
    Edge edge;
    int floor = 0;

    void fields(auto& archive) { archive(edge, floor); }
};

struct Bridge {
    Edge start; ///< Of the first bay that it covers, against the building that it leaves.
    int bays = 0;
    int height = 0; ///< Of its deck.
    int seed = 0;

    Rect cells() const { return fromAbove(start.place({{-1, 0, 0}, {bayPitch, 1, bays * bayPitch - 1}})); }
    void fields(auto& archive) { archive(start, bays, height, seed); }
};

/// All that decides what stands on one lot. Lengths are in cells unless they say bays.
struct Lot {
    Rect cells; ///< With its pavement.
    int seed = 0;
    LotUse use = LotUse::Building;
    int floorHeight = 0;
    glm::ivec2 roomBays{};
    float windows = 0;
    float clutter = 0;

    std::vector<Rect> storeys{}; ///< The bays of each floor, each within the one below.
    Edge stairs{};               ///< Of the left bay of the stair landing. The flights lie behind it.
    std::vector<Landing> landings{};

    int choice = -1; ///< The row of City::lots that speaks for it.

    int floors() const { return static_cast<int>(storeys.size()); }

    /// Of the surface that is walked on; the floor after the last is the roof.
    int levelOf(int floor) const { return floor * floorHeight + 1; }
    /// Slabs are two cells thick: a ceiling, and the floor above it.
    int ceilingOf(int floor) const { return levelOf(floor + 1) - 2; }
    int stairBays() const { return 2 + ((floorHeight + 1) / 2 * 2 + bayWidth) / bayPitch; }
    Rect stairwell() const;

    glm::vec2 center() const { return glm::vec2(cells.min + cells.max) / (2 * cellsPerMetre); }
    glm::vec2 metres() const { return glm::vec2(cells.size()) / cellsPerMetre; }

    void fields(auto& archive)
    {
        archive(cells, seed, use, floorHeight, roomBays, windows, clutter, storeys, stairs, landings);
    }
};

/// The roads, the lots and the shapes of the buildings: quick enough to follow a slider.
struct CityPlan {
    static constexpr int ringRoad = 16;

    Rect ground;
    std::vector<Road> roads;
    std::vector<Lot> lots;
    std::vector<Bridge> bridges;

    /// The lot that holds a point, in metres from the centre, or else the nearest.
    int lotNear(glm::vec2 point) const;
    std::optional<int> lotAt(glm::vec2 point) const;
    int buildingCount() const;

    /// A free spot on a road, in metres from the centre.
    glm::vec3 street() const;
};

/// Refuses settings that cannot work, with the reason.
Result<CityPlan> planCity(const City& city);

} // namespace skerry::city
