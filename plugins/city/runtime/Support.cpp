#include "plugins/city/runtime/Support.h"

#include "plugins/city/runtime/CellMarks.h"

#include <queue>

namespace skerry::city {

namespace {

/// Solid voxels above one another in one chunk.
struct Run {
    glm::ivec3 bottom;
    uint32_t bits;
    int order;

    /// The lowest is searched first, and of those the latest: walls lead straight down, and floors straight to a wall.
    bool operator<(const Run& other) const
    {
        return bottom.y != other.bottom.y ? bottom.y > other.bottom.y : order < other.order;
    }
};

class SupportSearch {
public:
    SupportSearch(const VoxelGrid& grid, const Toughness& toughness) : m_grid(grid), m_toughness(toughness) {}

    /// Nothing if the voxel is held up, is air, or belongs to a piece that was found before.
    Shards pieceAt(glm::ivec3 cell)
    {
        m_runs.clear();
        m_open = {};
        m_isHeld = false;
        reach(cell, 1U << (cell.y & (chunkSide - 1)));
        while (!m_isHeld && !m_open.empty()) {
            const Run run = m_open.top();
            m_open.pop();
            spreadFrom(run);
        }
        Shards piece;
        for (const Run& run : m_runs) {
            if (m_isHeld)
                m_held.columnOf(run.bottom) |= run.bits;
            else
                forEachCell(run, [&](glm::ivec3 at) { piece.push_back({at, m_grid.at(at)}); });
        }
        return piece;
    }

private:
    template <typename Visit>
    static void forEachCell(const Run& run, Visit visit)
    {
        for (int y = std::popcount(run.bits) - 1; y >= 0; --y)
            visit(run.bottom + glm::ivec3(0, y, 0));
    }

    void spreadFrom(const Run& run)
    {
        for (const int face : {0, 1, 4, 5})
            reach(run.bottom + faceNormals[face], run.bits);
        constexpr uint32_t topBit = 1U << (chunkSide - 1U);
        if (run.bits & topBit)
            reach({run.bottom.x, (run.bottom.y | (chunkSide - 1)) + 1, run.bottom.z}, 1);
        if (run.bits & 1U)
            reach(run.bottom + faceNormals[2], topBit);
    }

    /// Takes in the runs of a cell's column and chunk that have any of some bits.
    void reach(glm::ivec3 cell, uint32_t bits)
    {
        const Column& column = m_grid.chunk(cell >> chunkShift).column(cell.x, cell.z);
        bits &= column.solid;
        if (bits == 0)
            return;
        m_isHeld = m_isHeld || (m_held.columnOf(cell) & bits) != 0;
        uint32_t& seen = m_seen.columnOf(cell);
        for (bits &= ~seen; bits != 0; bits &= ~seen) {
            const int y = std::countr_zero(bits);
            const auto first = static_cast<int>(std::bit_width(~column.solid & bitsBetween(0, y)));
            const Run run{{cell.x, (cell.y & -chunkSide) + first, cell.z},
                          bitsBetween(first, nextBit(~column.solid, y)),
                          static_cast<int>(m_runs.size())};
            seen |= run.bits;
            m_runs.push_back(run);
            m_open.push(run);
            m_isHeld = m_isHeld || isAnchor(run, column);
        }
    }

    bool isAnchor(const Run& run, const Column& column) const
    {
        const glm::ivec3 base(run.bottom.x, run.bottom.y & -chunkSide, run.bottom.z);
        // Only a shield can tell equal voxels apart.
        for (uint32_t bits = m_toughness.shields.empty() ? run.bits & (column.changes | 1U) : run.bits; bits != 0;
             bits &= bits - 1) {
            const int y = std::countr_zero(bits);
            if (m_toughness.isIndestructible(base + glm::ivec3(0, y, 0), column.voxels[y]))
                return true;
        }
        return run.bottom.y <= m_toughness.ground;
    }

    const VoxelGrid& m_grid;
    const Toughness& m_toughness;
    CellMarks m_seen;
    CellMarks m_held; ///< What earlier searches have found to be held up.
    std::vector<Run> m_runs;
    std::priority_queue<Run> m_open;
    bool m_isHeld = false;
};

} // namespace

std::vector<Shards> findLoosePieces(const VoxelGrid& grid, const Toughness& toughness, const Shards& destroyed)
{
    SupportSearch search(grid, toughness);
    std::vector<Shards> pieces;
    for (const Shard& gone : destroyed) {
        for (const glm::ivec3& normal : faceNormals) {
            if (Shards piece = search.pieceAt(gone.cell + normal); !piece.empty())
                pieces.push_back(std::move(piece));
        }
    }
    return pieces;
}

} // namespace skerry::city
