#pragma once

#include "plugins/city/runtime/Voxel.h"
#include "runtime/core/Hash.h"

#include <bit>
#include <bitset>
#include <memory>

namespace skerry::city {

inline constexpr int chunkShift = 5;
inline constexpr int chunkSide = 1 << chunkShift;
inline constexpr int columnsPerChunk = chunkSide * chunkSide;
inline constexpr Box wholeChunk{{0, 0, 0}, {chunkSide, chunkSide, chunkSide}};

/// The chunks that some voxels lie in.
template <glm::length_t Axes>
Cells<Axes> chunksOf(const Cells<Axes>& voxels)
{
    return voxels.isEmpty() ? Cells<Axes>()
                            : Cells<Axes>{voxels.min >> chunkShift, ((voxels.max - 1) >> chunkShift) + 1};
}

/// The bits from `first` up to, but not including, `end`. Both are from 0 to 32.
constexpr uint32_t bitsBetween(int first, int end)
{
    return static_cast<uint32_t>((uint64_t{1} << end) - (uint64_t{1} << first));
}

/// The place of the first set bit above `bit`, or 32.
constexpr int nextBit(uint32_t bits, int bit)
{
    return bit + 1 + std::countr_zero((bits | uint64_t{1} << chunkSide) >> (bit + 1));
}

using ColumnVoxels = std::array<Voxel, chunkSide>;

/// Voxels from the bottom up. Each mask has a bit for each of them.
struct Column {
    uint32_t solid = 0;
    uint32_t closed = 0;  ///< Solid, or air that is not outdoors.
    uint32_t changes = 0; ///< Differs from the one below. The lowest never does.
    ColumnVoxels voxels{};
};

/// A cube of voxels that never changes. Buildings repeat a few columns many times, so each distinct column is stored
/// once, and work is done for each run of equal columns instead of for each voxel.
struct Chunk {
    /// Where the columns differ, for the lines that run along one level axis. A mask has a bit for each column.
    struct Lines {
        std::array<uint32_t, chunkSide> along{};  ///< From the one before it in its line. The first always does.
        std::array<uint32_t, chunkSide> across{}; ///< From the one beside it in the line before. As above.
    };

    std::array<uint16_t, columnsPerChunk> ids{}; ///< Into `columns`, in rows along X.
    std::vector<Column> columns;                 ///< In the order of their first use.
    Lines rows;                                  ///< Along X.
    Lines files;                                 ///< Along Z.
    Box filled;                                  ///< Around its solids.
    Hash hash{};
    Hash shape{}; ///< Of which voxels are solid, and nothing else.

    /// All outdoors.
    static const Chunk& empty();

    /// These take any place in the grid, and use its lowest bits.
    static int indexOf(int x, int z) { return (z & (chunkSide - 1)) * chunkSide + (x & (chunkSide - 1)); }
    const Column& column(int x, int z) const { return columns[ids[indexOf(x, z)]]; }
    Voxel at(glm::ivec3 cell) const { return column(cell.x, cell.z).voxels[cell.y & (chunkSide - 1)]; }

    void fields(auto& archive)
    {
        archive(ids, columns, rows.along, rows.across, files.along, files.across, filled, hash, shape);
    }
};

/// Null for one that is all outdoors.
using ChunkHandle = std::shared_ptr<const Chunk>;

/// A chunk that is being changed.
class ChunkDraft {
public:
    explicit ChunkDraft(const Chunk& start = Chunk::empty());

    Voxel at(glm::ivec3 cell) const
    {
        return m_columns[m_ids[Chunk::indexOf(cell.x, cell.z)]][cell.y & (chunkSide - 1)];
    }
    void set(glm::ivec3 cell, Voxel voxel);

    /// Replaces each voxel of a box, which counts from the chunk's corner, with what `change` makes of it.
    template <typename Change>
    void change(const Box& box, Change change)
    {
        makeRoom();
        m_successors.assign(m_columns.size(), 0);
        fromAbove(box).forEach([&](glm::ivec2 place) {
            uint16_t& id = m_ids[place.y * chunkSide + place.x];
            if (m_successors[id] == 0) {
                m_successors[id] = static_cast<uint16_t>(m_columns.size());
                m_columns.push_back(m_columns[id]);
                ColumnVoxels& column = m_columns.back();
                for (int y = box.min.y; y < box.max.y; ++y)
                    column[y] = change(column[y]);
            }
            id = m_successors[id];
        });
    }

    /// Equal voxels give equal chunks, however they came about.
    ChunkHandle finish() const;

private:
    void makeRoom();

    std::array<uint16_t, columnsPerChunk> m_ids;
    std::vector<ColumnVoxels> m_columns;
    std::vector<uint16_t> m_successors;
    std::bitset<columnsPerChunk> m_isUnshared;
};

} // namespace skerry::city

template <>
inline constexpr bool skerry::isPlainData<skerry::city::Column> = true;
