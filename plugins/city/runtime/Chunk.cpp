#include "plugins/city/runtime/Chunk.h"

namespace skerry::city {

namespace {

template <typename T>
Hash hashOfArray(const T& values)
{
    return hashBytes({reinterpret_cast<const char*>(values.data()),
                      static_cast<qsizetype>(values.size() * sizeof(typename T::value_type))});
}

Column columnOf(const ColumnVoxels& voxels)
{
    Column column{.voxels = voxels};
    Voxel below = voxels[0];
    for (uint32_t y = 0; y < chunkSide; ++y) {
        column.solid |= uint32_t{isSolid(voxels[y])} << y;
        column.closed |= uint32_t{voxels[y] != Voxel::Outdoors} << y;
        column.changes |= uint32_t{voxels[y] != std::exchange(below, voxels[y])} << y;
    }
    return column;
}

void findBreaks(Chunk& chunk)
{
    for (uint32_t z = 0; z < chunkSide; ++z) {
        for (uint32_t x = 0; x < chunkSide; ++x) {
            const uint32_t index = z * chunkSide + x;
            if (x == 0 || chunk.ids[index] != chunk.ids[index - 1]) {
                chunk.rows.along[z] |= 1U << x;
                chunk.files.across[x] |= 1U << z;
            }
            if (z == 0 || chunk.ids[index] != chunk.ids[index - chunkSide]) {
                chunk.rows.across[z] |= 1U << x;
                chunk.files.along[x] |= 1U << z;
            }
        }
    }
}

void describeShape(Chunk& chunk)
{
    std::array<uint32_t, columnsPerChunk> solids{};
    glm::uvec3 used(0);
    for (uint32_t index = 0; index < columnsPerChunk; ++index) {
        solids[index] = chunk.columns[chunk.ids[index]].solid;
        if (solids[index] != 0)
            used |= glm::uvec3(1U << index % chunkSide, solids[index], 1U << index / chunkSide);
    }
    if (used.y == 0)
        return;
    chunk.shape = hashOfArray(solids);
    for (int axis = 0; axis < 3; ++axis) {
        chunk.filled.min[axis] = std::countr_zero(used[axis]);
        chunk.filled.max[axis] = chunkSide - std::countl_zero(used[axis]);
    }
}

} // namespace

const Chunk& Chunk::empty()
{
    static const Chunk chunk = [] {
        Chunk made;
        made.columns.emplace_back();
        findBreaks(made);
        return made;
    }();
    return chunk;
}

ChunkDraft::ChunkDraft(const Chunk& start) : m_ids(start.ids)
{
    m_columns.reserve(start.columns.size() + 256);
    for (const Column& column : start.columns)
        m_columns.push_back(column.voxels);
}

void ChunkDraft::set(glm::ivec3 cell, Voxel voxel)
{
    const int index = Chunk::indexOf(cell.x, cell.z);
    if (!m_isUnshared[index]) {
        m_isUnshared[index] = true;
        m_columns.push_back(m_columns[m_ids[index]]);
        m_ids[index] = static_cast<uint16_t>(m_columns.size() - 1);
    }
    m_columns[m_ids[index]][cell.y & (chunkSide - 1)] = voxel;
}

/// Drops the columns that nothing uses any more, before the ids can run out.
void ChunkDraft::makeRoom()
{
    if (std::ssize(m_columns) < 3 * columnsPerChunk)
        return;
    const ChunkHandle chunk = finish();
    *this = ChunkDraft(chunk ? *chunk : Chunk::empty());
}

ChunkHandle ChunkDraft::finish() const
{
    constexpr uint16_t unseen = 0xffff;
    constexpr size_t slotCount = 2 * columnsPerChunk;
    std::array<uint16_t, slotCount> slots; // An open hash table of the distinct columns.
    slots.fill(unseen);
    std::vector<uint16_t> newIds(m_columns.size(), unseen);
    std::vector<const ColumnVoxels*> distinct;
    const auto idOf = [&](const ColumnVoxels& voxels) {
        size_t slot = static_cast<size_t>(hashOfArray(voxels)) % slotCount;
        while (slots[slot] != unseen && std::memcmp(distinct[slots[slot]], &voxels, sizeof voxels) != 0)
            slot = (slot + 1) % slotCount;
        if (slots[slot] == unseen) {
            slots[slot] = static_cast<uint16_t>(distinct.size());
            distinct.push_back(&voxels);
        }
        return slots[slot];
    };

    auto chunk = std::make_shared<Chunk>();
    for (int index = 0; index < columnsPerChunk; ++index) {
        uint16_t& id = newIds[m_ids[index]];
        if (id == unseen)
            id = idOf(m_columns[m_ids[index]]);
        chunk->ids[index] = id;
    }
    chunk->columns.reserve(distinct.size());
    for (const ColumnVoxels* voxels : distinct)
        chunk->columns.push_back(columnOf(*voxels));
    if (distinct.size() == 1 && chunk->columns[0].closed == 0)
        return nullptr;
    findBreaks(*chunk);
    describeShape(*chunk);
    chunk->hash = hashOfArray(std::array{hashOfArray(chunk->ids), hashOfArray(chunk->columns)});
    return chunk;
}

} // namespace skerry::city
