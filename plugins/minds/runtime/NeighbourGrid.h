#pragma once

#include "runtime/core/Geometry.h"

#include <bit>
#include <numeric>

namespace skerry {

/// Finds points near a place. Its cells wrap round, so it covers any extent with a size that goes by the count.
class NeighbourGrid {
public:
    struct Entry {
        glm::vec3 position{};
        uint32_t index = 0;
    };

    explicit NeighbourGrid(float cellSize) : m_cellsPerMetre(1 / cellSize) {}

    void clear() { m_added.clear(); }
    void add(size_t index, glm::vec3 position) { m_added.push_back({position, static_cast<uint32_t>(index)}); }

    /// Call it between adding and searching.
    void sort()
    {
        m_side = 1 << std::clamp(static_cast<int>(std::bit_width(m_added.size())) / 2 + 1, 1, 8);
        m_starts.assign(m_side * m_side + 2, 0);
        for (const Entry& entry : m_added)
            ++m_starts[bucketOf(entry.position) + 2];
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_sorted.resize(m_added.size());
        for (const Entry& entry : m_added)
            m_sorted[m_starts[bucketOf(entry.position) + 1]++] = entry;
    }

    /// Calls `visit(entry)` for each point within a level distance, in an order that depends only on the points.
    void visitNear(glm::vec3 center, float radius, const auto& visit) const
    {
        const int firstX = cellOf(center.x - radius);
        const int firstZ = cellOf(center.z - radius);
        const int columns = std::min(cellOf(center.x + radius) - firstX + 1, m_side);
        const int rows = std::min(cellOf(center.z + radius) - firstZ + 1, m_side);
        const auto visitBuckets = [&](int first, int end) {
            for (uint32_t i = m_starts[first]; i < m_starts[end]; ++i) {
                const glm::vec3 offset = m_sorted[i].position - center;
                if (offset.x * offset.x + offset.z * offset.z <= radius * radius)
                    visit(m_sorted[i]);
            }
        };
        const int left = firstX & (m_side - 1);
        for (int z = firstZ; z < firstZ + rows; ++z) {
            const int row = (z & (m_side - 1)) * m_side;
            visitBuckets(row + left, row + std::min(left + columns, m_side));
            if (left + columns > m_side)
                visitBuckets(row, row + left + columns - m_side);
        }
    }

private:
    /// Shifted, so that truncation rounds down anywhere in a level.
    int cellOf(float place) const { return static_cast<int>(place * m_cellsPerMetre + 131072); }
    int bucketOf(glm::vec3 place) const
    {
        return (cellOf(place.x) & (m_side - 1)) + (cellOf(place.z) & (m_side - 1)) * m_side;
    }

    float m_cellsPerMetre;
    int m_side = 1;
    std::vector<Entry> m_added;
    std::vector<Entry> m_sorted;
    std::vector<uint32_t> m_starts{0, 0, 0};
};

} // namespace skerry
