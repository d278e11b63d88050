#pragma once

#include "plugins/city/runtime/CityPlan.h"
#include "plugins/city/runtime/Sketch.h"
#include "plugins/city/runtime/VoxelGrid.h"
#include "runtime/core/Progress.h"

namespace skerry::city {

/// A city as it is generated, before any hand edit or damage. It is the same for the same settings, on any number of
/// threads, and whatever it was made from.
class CityVoxels {
public:
    /// Shares with `previous` every lot and stack that comes out the same. With `wanted`, in voxels, only the stacks
    /// that those touch are filled.
    static Result<CityVoxels> generate(const City& city, const CityVoxels* previous, Progress& progress,
                                       const std::vector<Rect>* wanted = nullptr);

    /// How many lots of a plan this does not have yet: a measure of the work that generating would take.
    int lotsMissingFrom(const CityPlan& plan, int voxelsPerCell) const;

    const CityPlan& plan() const { return m_plan; }
    const VoxelGrid& grid() const { return m_grid; }

    /// `lot` is an index of the plan's lots.
    const std::vector<Room>& roomsOf(int lot) const { return m_parts[lot].sketch->rooms; }

private:
    struct Part {
        Hash key{}; ///< Of all that it is sketched from.
        std::function<void(Sketch&)> draw{};
        std::shared_ptr<const Sketch> sketch{};
    };

    void listParts(const City& city);
    void sketchParts(const CityVoxels* previous, Progress& progress);
    void fillStacks(const CityVoxels* previous, Progress& progress, const std::vector<Rect>* wanted);
    StackHandle fillStack(int index, const std::vector<int>& parts) const;

    int m_grain = 1;
    CityPlan m_plan;
    std::vector<Part> m_parts; ///< The lots first, in their order.
    VoxelGrid m_grid;
    std::vector<Hash> m_stackKeys;
};

} // namespace skerry::city
