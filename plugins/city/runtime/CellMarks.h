#pragma once

#include "plugins/city/runtime/Chunk.h"

#include <map>

namespace skerry::city {

/// A set of cells, as a mask for each column of the chunks that have any.
class CellMarks {
public:
    /// Of the part of a cell's column that lies in the cell's chunk.
    uint32_t& columnOf(glm::ivec3 cell)
    {
        if (const glm::ivec3 place = cell >> chunkShift; !m_latest || place != m_latestPlace) {
            m_latestPlace = place;
            m_latest = &m_chunks[{place.x, place.y, place.z}];
        }
        return (*m_latest)[Chunk::indexOf(cell.x, cell.z)];
    }

    /// Says whether it is new.
    bool insert(glm::ivec3 cell)
    {
        uint32_t& column = columnOf(cell);
        const uint32_t bit = 1U << (cell.y & (chunkSide - 1));
        return (std::exchange(column, column | bit) & bit) == 0;
    }

private:
    using Masks = std::array<uint32_t, columnsPerChunk>;

    std::map<std::array<int, 3>, Masks> m_chunks;
    glm::ivec3 m_latestPlace{};
    Masks* m_latest = nullptr;
};

} // namespace skerry::city
