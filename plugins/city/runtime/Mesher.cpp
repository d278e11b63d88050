#include "plugins/city/runtime/Mesher.h"

#include <emmintrin.h>

#include <numeric>

namespace skerry::city {

namespace {

constexpr int lastLine = chunkSide - 1;

/// A bit for each height. In SSE2, which every x86-64 has, since compilers do not find its way of gathering bits.
inline uint32_t equalVoxels(const Column& first, const Column& second)
{
    const auto four = [&](int y) {
        return _mm_cmpeq_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(&first.voxels[y])),
                               _mm_loadu_si128(reinterpret_cast<const __m128i*>(&second.voxels[y])));
    };
    const auto sixteen = [&](int y) {
        return static_cast<uint32_t>(_mm_movemask_epi8(
            _mm_packs_epi16(_mm_packs_epi32(four(y), four(y + 4)), _mm_packs_epi32(four(y + 8), four(y + 12)))));
    };
    return sixteen(0) | sixteen(16) << 16U;
}

/// The upright faces that look along one level axis. Neighbouring lines of columns are compared once for each run in
/// which neither changes.
template <int Axis>
class WallMesher {
public:
    WallMesher(glm::ivec3 origin, std::vector<Quad>& quads) : m_origin(origin), m_quads(quads) {}

    void mesh(const Chunk& chunk, const Chunk& before, const Chunk& after)
    {
        meshPlane<true, false>(before, lastLine, chunk, 0, ~0U);
        for (int line = 1; line < chunkSide; ++line) {
            if (const uint32_t differing = linesOf(chunk).across[line])
                meshPlane<true, true>(chunk, line - 1, chunk, line, differing);
        }
        meshPlane<false, true>(chunk, lastLine, after, 0, ~0U);
    }

private:
    static constexpr int along = 2 - Axis;

    /// The quads that reach the end of the latest run, by their lowest voxel.
    struct Open {
        uint32_t bottoms = 0;
        std::array<uint32_t, chunkSide> quads;
    };

    static const Chunk::Lines& linesOf(const Chunk& chunk) { return Axis == 0 ? chunk.files : chunk.rows; }

    static const Column& columnAt(const Chunk& chunk, int line, int place)
    {
        return chunk.columns[chunk.ids[Axis == 0 ? place * chunkSide + line : line * chunkSide + place]];
    }

    template <bool Backward, bool Forward>
    void meshPlane(const Chunk& low, int lowLine, const Chunk& high, int highLine, uint32_t differing)
    {
        const uint32_t breaks = linesOf(low).along[lowLine] | linesOf(high).along[highLine];
        int previousEnd = -1;
        for (uint32_t starts = breaks & differing; starts != 0; starts &= starts - 1) {
            const int start = std::countr_zero(starts);
            const int end = nextBit(breaks, start);
            if (std::exchange(previousEnd, end) != start)
                m_backward.bottoms = m_forward.bottoms = 0;
            const Column& lowColumn = columnAt(low, lowLine, start);
            const Column& highColumn = columnAt(high, highLine, start);
            const uint32_t unequal = ~equalVoxels(lowColumn, highColumn);
            if constexpr (Backward)
                meshRun<2 * Axis>(highColumn, lowColumn, unequal, highLine, start, end - start, m_backward);
            if constexpr (Forward)
                meshRun<2 * Axis + 1>(lowColumn, highColumn, unequal, lowLine, start, end - start, m_forward);
        }
    }

    template <uint8_t Face>
    void meshRun(const Column& own, const Column& facing, uint32_t unequal, int line, int start, int length, Open& open)
    {
        const uint32_t breaks = own.changes | facing.changes;
        const uint32_t bottoms = own.closed & ~facing.solid & unequal & (breaks | 1U);
        for (uint32_t starts = bottoms; starts != 0; starts &= starts - 1) {
            const int y = std::countr_zero(starts);
            const Voxel voxel = own.voxels[y];
            const Zone zone = zoneOf(facing.voxels[y]);
            const int height = nextBit(breaks, y) - y;
            if ((open.bottoms >> y) & 1U) {
                if (Quad& quad = m_quads[open.quads[y]];
                    quad.size.y == height && quad.voxel == voxel && quad.seenFrom == zone) {
                    quad.size[along] += length;
                    continue;
                }
            }
            open.quads[y] = static_cast<uint32_t>(m_quads.size());
            if constexpr (Axis == 0)
                m_quads.push_back({m_origin + glm::ivec3(line, y, start), {1, height, length}, Face, voxel, zone});
            else
                m_quads.push_back({m_origin + glm::ivec3(start, y, line), {length, height, 1}, Face, voxel, zone});
        }
        open.bottoms = bottoms;
    }

    glm::ivec3 m_origin;
    std::vector<Quad>& m_quads;
    Open m_backward;
    Open m_forward;
};

/// The level faces that look up, or down. They are joined into strips along each row, and a strip joins an equal one of
/// the row before. Equal rows are done together.
template <bool Upward>
class FloorMesher {
public:
    FloorMesher(glm::ivec3 origin, std::vector<Quad>& quads) : m_origin(origin), m_quads(quads) {}

    void mesh(const Chunk& chunk, const Chunk& beyond)
    {
        m_newRows = newRowsOf(chunk);
        meshRows<false>(chunk, chunk);
        if (std::ranges::none_of(chunk.columns, [](const Column& column) { return (column.closed >> edge) & 1U; }))
            return;
        m_newRows |= newRowsOf(beyond);
        meshRows<true>(chunk, beyond);
    }

private:
    static constexpr int edge = Upward ? lastLine : 0;

    struct Strip {
        Voxel voxel;
        Voxel air;
        int start;
    };

    /// `other` is the chunk beyond for the faces at the edge, and the chunk itself for the others.
    template <bool AtEdge>
    void meshRows(const Chunk& chunk, const Chunk& other)
    {
        m_ended.fill(0);
        for (m_row = 0; m_row < chunkSide; m_row += m_depth) {
            m_depth = nextBit(m_newRows, m_row) - m_row;
            uint32_t open = 0;
            const Column* before = chunk.columns.data();
            for (uint32_t starts = chunk.rows.along[m_row] | other.rows.along[m_row]; starts != 0;
                 starts &= starts - 1) {
                const int x = std::countr_zero(starts);
                const Column& own = chunk.columns[chunk.ids[m_row * chunkSide + x]];
                const Column& facing = other.columns[other.ids[m_row * chunkSide + x]];
                uint32_t faces = 0;
                uint32_t goOn = 0;
                if constexpr (AtEdge) {
                    const Voxel air = facing.voxels[lastLine - edge];
                    faces = (uint32_t{!isSolid(air)} & uint32_t{own.voxels[edge] != air}) << edge & own.closed;
                    goOn = (uint32_t{m_strips[edge].voxel == own.voxels[edge]} & uint32_t{m_strips[edge].air == air})
                               << edge &
                           open;
                } else {
                    faces = own.closed & (Upward ? (own.changes & ~own.solid) >> 1U : own.changes & ~(own.solid << 1U));
                    const uint32_t equal = equalVoxels(*std::exchange(before, &own), own);
                    goOn = equal & (Upward ? equal >> 1U : equal << 1U) & open;
                }
                close(open & ~goOn, x);
                for (uint32_t fresh = faces & ~goOn; fresh != 0; fresh &= fresh - 1) {
                    const int y = std::countr_zero(fresh);
                    m_strips[y] = {own.voxels[y], facing.voxels[(y + (Upward ? 1 : -1)) & lastLine], x};
                }
                open = faces;
            }
            close(open, chunkSide);
        }
    }

    static uint32_t newRowsOf(const Chunk& chunk)
    {
        return std::reduce(chunk.files.along.begin(), chunk.files.along.end(), 0U, std::bit_or());
    }

    void close(uint32_t layers, int end)
    {
        for (; layers != 0; layers &= layers - 1) {
            const int y = std::countr_zero(layers);
            const auto [voxel, air, start] = m_strips[y];
            uint32_t& latest = m_latest[y][start];
            if ((m_ended[y] >> start) & 1U) {
                if (Quad& quad = m_quads[latest]; quad.cell.z + quad.size.z == m_origin.z + m_row &&
                                                  quad.size.x == end - start && quad.voxel == voxel &&
                                                  quad.seenFrom == zoneOf(air)) {
                    quad.size.z += m_depth;
                    continue;
                }
            }
            m_ended[y] |= 1U << start;
            latest = static_cast<uint32_t>(m_quads.size());
            m_quads.push_back({m_origin + glm::ivec3(start, y, m_row),
                               {end - start, 1, m_depth},
                               Upward ? 3 : 2,
                               voxel,
                               zoneOf(air)});
        }
    }

    glm::ivec3 m_origin;
    std::vector<Quad>& m_quads;
    uint32_t m_newRows = 0; ///< Those that differ from the one before.
    int m_row = 0;
    int m_depth = 0;
    std::array<Strip, chunkSide> m_strips{};

    /// By layer and then by X: the latest quad that starts there, valid where `m_ended` has its bit.
    std::array<std::array<uint32_t, chunkSide>, chunkSide> m_latest;
    std::array<uint32_t, chunkSide> m_ended;
};

} // namespace

std::array<glm::vec3, 4> cornersOf(const Bounds& flat, int face)
{
    const int first = (face / 2 + (face % 2 == 1 ? 1 : 2)) % 3;
    std::array corners{flat.min, flat.min, flat.max, flat.max};
    std::swap(corners[1][first], corners[3][first]);
    return corners;
}

void meshChunk(const VoxelGrid& grid, glm::ivec3 place, std::vector<Quad>& quads)
{
    const Chunk* chunk = grid.find(place);
    if (!chunk)
        return;
    const auto beside = [&](int face) -> const Chunk& { return grid.chunk(place + faceNormals[face]); };
    const glm::ivec3 origin = place * chunkSide;
    FloorMesher<true>(origin, quads).mesh(*chunk, beside(3));
    WallMesher<0>(origin, quads).mesh(*chunk, beside(0), beside(1));
    WallMesher<2>(origin, quads).mesh(*chunk, beside(4), beside(5));
    FloorMesher<false>(origin, quads).mesh(*chunk, beside(2));
}

} // namespace skerry::city
