#pragma once

#include "plugins/city/runtime/Chunk.h"

#include <QList>

#include <map>

namespace skerry::city {

/// The chunks above one square of the ground, from the lowest that the grid can hold.
using Stack = std::vector<ChunkHandle>;
using StackHandle = std::shared_ptr<const Stack>;

struct VoxelHit {
    glm::ivec3 cell{};
    glm::ivec3 normal{}; ///< Of the face that the ray came through.
    float distance = 0;  ///< In lengths of the ray's direction.
};

/// Voxels of size 1, outdoors wherever nothing else is said. Copies share their chunks, and any thread may read one.
class VoxelGrid {
public:
    VoxelGrid() = default;

    /// It can hold the whole chunks that `room` touches.
    explicit VoxelGrid(const Box& room);

    const Box& chunks() const { return m_chunks; }
    Box room() const { return {m_chunks.min * chunkSide, m_chunks.max * chunkSide}; }

    /// Stacks are numbered in rows along X.
    int stackCount() const { return static_cast<int>(m_rows.size()) * m_width; }
    int indexOf(glm::ivec2 place) const { return (place.y - m_chunks.min.z) * m_width + place.x - m_chunks.min.x; }
    glm::ivec2 placeOf(int index) const
    {
        return fromAbove(m_chunks.min) + glm::ivec2(index % m_width, index / m_width);
    }

    /// Null if it is empty or outside the grid.
    const Stack* stack(glm::ivec2 place) const
    {
        const bool isInside = place.x >= m_chunks.min.x && place.x < m_chunks.max.x && place.y >= m_chunks.min.z &&
                              place.y < m_chunks.max.z;
        return isInside ? m_rows[place.y - m_chunks.min.z][place.x - m_chunks.min.x].get() : nullptr;
    }

    const StackHandle& stackAt(int index) const { return m_rows[index / m_width][index % m_width]; }
    void setStack(int index, StackHandle stack) { m_rows[index / m_width][index % m_width] = std::move(stack); }

    /// Null if it is all outdoors.
    const Chunk* find(glm::ivec3 place) const
    {
        const Stack* found = stack(fromAbove(place));
        const auto layer = static_cast<size_t>(place.y - m_chunks.min.y);
        return found && layer < found->size() ? (*found)[layer].get() : nullptr;
    }

    const Chunk& chunk(glm::ivec3 place) const
    {
        const Chunk* found = find(place);
        return found ? *found : Chunk::empty();
    }

    /// Does nothing outside the grid.
    void setChunk(glm::ivec3 place, ChunkHandle chunk);

    Voxel at(glm::ivec3 cell) const
    {
        const Chunk* found = find(cell >> chunkShift);
        return found ? found->at(cell) : Voxel::Outdoors;
    }

    /// Calls `visit` with the place of each chunk of a stack that is not all outdoors, and the chunk, from the bottom.
    template <typename Visit>
    void forEachChunkAt(glm::ivec2 place, Visit visit) const
    {
        const Stack* found = stack(place);
        for (int layer = 0; found && layer < std::ssize(*found); ++layer) {
            if (const ChunkHandle& handle = (*found)[layer])
                visit(glm::ivec3(place.x, m_chunks.min.y + layer, place.y), handle);
        }
    }

    template <typename Visit>
    void forEachChunk(Visit visit) const
    {
        fromAbove(m_chunks).forEach([&](glm::ivec2 place) { forEachChunkAt(place, visit); });
    }

    bool hasSolidIn(const Box& box) const;
    Box filled() const;
    int64_t solidCount() const;
    Hash hash() const;

    /// The first surface between solid and air within `reach`, from either side: from inside a solid, the way out.
    /// The direction need not be of unit length.
    std::optional<VoxelHit> raycast(glm::vec3 origin, glm::vec3 direction, float reach) const;

private:
    Box m_chunks;
    int m_width = 0;
    QList<QList<StackHandle>> m_rows; ///< Copies share the rows that they leave alone.
};

/// Changes to a grid, gathered by chunk. The grid must outlive it.
class GridDraft {
public:
    using Changes = std::vector<std::pair<glm::ivec3, ChunkHandle>>;

    explicit GridDraft(const VoxelGrid& grid) : m_grid(grid) {}

    Voxel at(glm::ivec3 cell);
    void set(glm::ivec3 cell, Voxel voxel) { draftOf(cell >> chunkShift).set(cell, voxel); }

    /// Replaces each voxel of a box with what `change` makes of it.
    template <typename Change>
    void change(const Box& box, Change change)
    {
        chunksOf(box).within(m_grid.chunks()).forEach([&](glm::ivec3 place) {
            draftOf(place).change(box.moved(-place * chunkSide).within(wholeChunk), change);
        });
    }

    void fill(const Box& box, Voxel voxel)
    {
        change(box, [voxel](Voxel) { return voxel; });
    }

    Changes changes() const;

    /// The grid with the changes.
    VoxelGrid finish() const;

private:
    using Key = std::array<int, 3>;

    ChunkDraft& draftOf(glm::ivec3 place);

    const VoxelGrid& m_grid;
    std::map<Key, ChunkDraft> m_drafts;
    glm::ivec3 m_latestPlace{};
    ChunkDraft* m_latest = nullptr;
};

} // namespace skerry::city
