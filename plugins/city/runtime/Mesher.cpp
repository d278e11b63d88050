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

/// In place: a quad that is put together from bytes and then copied stalls the processor.
inline void addQuad(std::vector<Quad>& quads, glm::ivec3 cell, glm::ivec3 size, uint8_t face, Voxel voxel, Zone zone)
{
    Quad& quad = quads.emplace_back();
    quad.cell = cell;
    quad.size = size;
    quad.face = face;
    quad.voxel = voxel;
    quad.seenFrom = zone;
}

/// Those that differ from the one before.
uint32_t newRowsOf(const Chunk& chunk)
{
    return std::reduce(chunk.files.along.begin(), chunk.files.along.end(), 0U, std::bit_or());
}

/// The upright faces that look along one level axis. Neighbouring lines of columns are compared once for each run in
/// which neither changes.
template <int Axis>
class WallMesher {
public:
    WallMesher(glm::ivec3 origin, std::vector<Quad>& quads) : m_origin(origin), m_quads(quads) {}

    /// Says, for each line, at which heights it differs from the one before. The first does at all.
    std::array<uint32_t, chunkSide> mesh(const Chunk& chunk, const Chunk& before, const Chunk& after)
    {
        std::array<uint32_t, chunkSide> changed{~0U};
        meshPlane<true, false>(before, lastLine, chunk, 0, ~0U);
        for (int line = 1; line < chunkSide; ++line) {
            if (const uint32_t differing = linesOf(chunk).across[line])
                changed[line] = meshPlane<true, true>(chunk, line - 1, chunk, line, differing);
        }
        meshPlane<false, true>(chunk, lastLine, after, 0, ~0U);
        return changed;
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
    uint32_t meshPlane(const Chunk& low, int lowLine, const Chunk& high, int highLine, uint32_t differing)
    {
        const uint32_t breaks = linesOf(low).along[lowLine] | linesOf(high).along[highLine];
        int previousEnd = -1;
        uint32_t changed = 0;
        for (uint32_t starts = breaks & differing; starts != 0; starts &= starts - 1) {
            const int start = std::countr_zero(starts);
            const int end = nextBit(breaks, start);
            if (std::exchange(previousEnd, end) != start)
                m_backward.bottoms = m_forward.bottoms = 0;
            const Column& lowColumn = columnAt(low, lowLine, start);
            const Column& highColumn = columnAt(high, highLine, start);
            const uint32_t unequal = ~equalVoxels(lowColumn, highColumn);
            changed |= unequal;
            if constexpr (Backward)
                meshRun<2 * Axis>(highColumn, lowColumn, unequal, highLine, start, end - start, m_backward);
            if constexpr (Forward)
                meshRun<2 * Axis + 1>(lowColumn, highColumn, unequal, lowLine, start, end - start, m_forward);
        }
        return changed;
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
                addQuad(m_quads, m_origin + glm::ivec3(line, y, start), {1, height, length}, Face, voxel, zone);
            else
                addQuad(m_quads, m_origin + glm::ivec3(start, y, line), {length, height, 1}, Face, voxel, zone);
        }
        open.bottoms = bottoms;
    }

    glm::ivec3 m_origin;
    std::vector<Quad>& m_quads;
    Open m_backward;
    Open m_forward;
};

/// The level faces that look up, or down. They are joined into strips along each row. A strip goes on as a quad to the
/// far end of the chunk, unless a later row differs at its height and has no such strip.
template <bool Upward>
class FloorMesher {
public:
    FloorMesher(glm::ivec3 origin, std::vector<Quad>& quads) : m_origin(origin), m_quads(quads) {}

    /// `changed` has the heights at which the row differs from the one before.
    void meshRow(const Chunk& chunk, int row, uint32_t changed)
    {
        const uint32_t layers = (changed | (Upward ? changed >> 1U : changed << 1U)) & ~(1U << edge);
        m_row = row;
        const Column* before = chunk.columns.data();
        for (uint32_t starts = chunk.rows.along[row]; starts != 0; starts &= starts - 1) {
            const int x = std::countr_zero(starts);
            const Column& own = chunk.columns[chunk.ids[row * chunkSide + x]];
            const uint32_t faces =
                layers & own.closed & (Upward ? (own.changes & ~own.solid) >> 1U : own.changes & ~(own.solid << 1U));
            const uint32_t equal = equalVoxels(*std::exchange(before, &own), own);
            const uint32_t goOn = equal & (Upward ? equal >> 1U : equal << 1U) & m_inStrip;
            if (((m_inStrip | faces) & ~goOn) == 0)
                continue;
            endStrips(m_inStrip & ~goOn, x);
            for (uint32_t fresh = faces & ~goOn; fresh != 0; fresh &= fresh - 1) {
                const int y = std::countr_zero(fresh);
                m_strips[y] = {own.voxels[y], own.voxels[y + (Upward ? 1 : -1)], x};
            }
            m_inStrip = faces;
        }
        endRow(layers);
    }

    /// The faces against the chunk above, or below.
    void meshEdge(const Chunk& chunk, const Chunk& beyond)
    {
        if (std::ranges::none_of(chunk.columns, [](const Column& column) { return (column.closed >> edge) & 1U; }))
            return;
        for (uint32_t rows = newRowsOf(chunk) | newRowsOf(beyond); rows != 0; rows &= rows - 1) {
            m_row = std::countr_zero(rows);
            for (uint32_t starts = chunk.rows.along[m_row] | beyond.rows.along[m_row]; starts != 0;
                 starts &= starts - 1) {
                const int x = std::countr_zero(starts);
                const Strip strip{chunk.column(x, m_row).voxels[edge], beyond.column(x, m_row).voxels[lastLine - edge],
                                  x};
                const uint32_t face = (uint32_t{!isSolid(strip.air)} & uint32_t{strip.voxel != strip.air} &
                                       uint32_t{strip.voxel != Voxel::Outdoors})
                                      << edge;
                if ((face | m_inStrip) == 0 ||
                    (m_inStrip != 0 && strip.voxel == m_strips[edge].voxel && strip.air == m_strips[edge].air))
                    continue;
                endStrips(std::exchange(m_inStrip, face), x);
                m_strips[edge] = strip;
            }
            endRow(1U << edge);
        }
    }

private:
    static constexpr int edge = Upward ? lastLine : 0;

    struct Strip {
        Voxel voxel;
        Voxel air;
        int start;
    };

    /// The quads at one height that have not ended, by where they start along X.
    struct Layer {
        uint32_t unconfirmed = 0; ///< From the rows before.
        uint32_t confirmed = 0;   ///< By this row.
    };

    void endStrips(uint32_t layers, int end)
    {
        for (; layers != 0; layers &= layers - 1) {
            const int y = std::countr_zero(layers);
            const auto [voxel, air, start] = m_strips[y];
            m_layers[y].confirmed |= 1U << start;
            m_used |= 1U << y;
            if ((m_layers[y].unconfirmed >> start) & 1U) {
                if (const Quad& quad = m_quads[m_latest[y][start]];
                    quad.size.x == end - start && quad.voxel == voxel && quad.seenFrom == zoneOf(air))
                    continue;
                endQuad(y, start);
            }
            m_latest[y][start] = static_cast<uint32_t>(m_quads.size());
            addQuad(m_quads, m_origin + glm::ivec3(start, y, m_row), {end - start, 1, chunkSide - m_row},
                    Upward ? 3 : 2, voxel, zoneOf(air));
        }
    }

    void endQuad(int y, int start) { m_quads[m_latest[y][start]].size.z -= chunkSide - m_row; }

    void endRow(uint32_t layers)
    {
        endStrips(std::exchange(m_inStrip, 0), chunkSide);
        for (layers &= m_used; layers != 0; layers &= layers - 1) {
            const int y = std::countr_zero(layers);
            for (uint32_t ended = m_layers[y].unconfirmed & ~m_layers[y].confirmed; ended != 0; ended &= ended - 1)
                endQuad(y, std::countr_zero(ended));
            m_layers[y] = {m_layers[y].confirmed, 0};
        }
    }

    glm::ivec3 m_origin;
    std::vector<Quad>& m_quads;
    int m_row = 0;
    uint32_t m_inStrip = 0; ///< The heights at which a strip is under way.
    uint32_t m_used = 0;    ///< Those that have had any.
    std::array<Strip, chunkSide> m_strips;
    std::array<Layer, chunkSide> m_layers;
    std::array<std::array<uint32_t, chunkSide>, chunkSide> m_latest; ///< By height and start; see Layer.
};

} // namespace

std::array<glm::vec3, 4> cornersOf(const Bounds& flat, int face)
{
    const int first = (face / 2 + (face % 2 == 1 ? 1 : 2)) % 3;
    std::array corners{flat.min, flat.min, flat.max, flat.max};
    std::swap(corners[1][first], corners[3][first]);
    return corners;
}

[[gnu::flatten]] void meshChunk(const VoxelGrid& grid, glm::ivec3 place, std::vector<Quad>& quads)
{
    const Chunk* chunk = grid.find(place);
    if (!chunk)
        return;
    const auto beside = [&](int face) -> const Chunk& { return grid.chunk(place + faceNormals[face]); };
    const glm::ivec3 origin = place * chunkSide;
    WallMesher<0>(origin, quads).mesh(*chunk, beside(0), beside(1));
    const auto changed = WallMesher<2>(origin, quads).mesh(*chunk, beside(4), beside(5));
    FloorMesher<true> floors(origin, quads);
    FloorMesher<false> ceilings(origin, quads);
    for (uint32_t rows = newRowsOf(*chunk); rows != 0; rows &= rows - 1) {
        const int row = std::countr_zero(rows);
        floors.meshRow(*chunk, row, changed[row]);
        ceilings.meshRow(*chunk, row, changed[row]);
    }
    floors.meshEdge(*chunk, beside(3));
    ceilings.meshEdge(*chunk, beside(2));
}

} // namespace skerry::city
