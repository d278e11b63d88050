#pragma once

#include "runtime/navigation/NavPlan.h"

namespace skerry {

/// A solid stretch of one column, in cell heights from the world's origin.
struct Solid {
    int bottom = 0;
    int top = 0;
    bool isFloor = false; ///< Its top is level enough to stand on.
};

/// All that is solid in a square of cells, whether it came as triangles or as spans.
class Columns {
public:
    static Result<Columns> of(const GeometrySources& sources, const NavSettings& settings, const NavGrid& grid,
                              glm::ivec2 firstCell, int side);

    glm::ivec2 firstCell() const { return m_firstCell; }
    int side() const { return m_side; }
    size_t solidCount() const { return m_solids.size(); }
    int lowest() const { return m_lowest; }
    int highest() const { return m_highest; }

    /// From the bottom up, with air between each two. Columns are counted row by row.
    std::span<const Solid> operator[](int column) const
    {
        return {m_solids.data() + m_starts[column], m_solids.data() + m_starts[column + 1]};
    }

private:
    struct Entry {
        int column;
        Solid solid;
    };

    static Status rasterise(const std::vector<Triangle>& triangles, Bounds region, int side,
                            const NavSettings& settings, std::vector<Entry>& entries);
    void sortIntoColumns(const std::vector<Entry>& entries);
    void merge(int climb);

    glm::ivec2 m_firstCell{};
    int m_side = 0;
    int m_lowest = std::numeric_limits<int>::max();
    int m_highest = std::numeric_limits<int>::lowest();
    std::vector<uint32_t> m_starts;
    std::vector<Solid> m_solids;
};

} // namespace skerry
