#include "plugins/city/runtime/Damage.h"

#include "plugins/city/runtime/CellMarks.h"

namespace skerry::city {

namespace {

int64_t pointsOf(float damage)
{
    return damage > 0 ? std::llrint(std::min(damage, 1e7F) * pointsPerDamage) : 0;
}

/// Spare damage is pooled, and goes to the live neighbours of what has been destroyed: in equal shares to those that
/// are nearest to the middle, then to the next shell of them. So craters are round.
class Spread {
public:
    Spread(const VoxelGrid& grid, const Toughness& toughness, glm::vec3 middle)
        : m_grid(grid), m_toughness(toughness), m_middle(middle), m_draft(grid)
    {}

    void strike(glm::ivec3 cell, int64_t points)
    {
        const Voxel voxel = m_grid.at(cell);
        if (points == 0 || !isSolid(voxel) || m_toughness.isIndestructible(cell, voxel))
            return;
        m_wreckage.dealt += points;
        m_pool += points;
        give(cell, points);
    }

    Wreckage finish()
    {
        while (m_pool > 0) {
            reachNeighbours();
            if (m_shells.empty())
                break;
            const auto shell = m_shells.extract(m_shells.begin());
            const int64_t pool = m_pool;
            const int64_t count = std::ssize(shell.mapped());
            for (int64_t i = 0; i < count; ++i) {
                if (const glm::ivec3 cell = shell.mapped()[i]; give(cell, pool / count + (i < pool % count ? 1 : 0)))
                    m_shells[shell.key()].push_back(cell);
            }
        }
        m_wreckage.absorbed = m_wreckage.dealt - m_pool;
        m_wreckage.changes = m_draft.changes();
        return std::move(m_wreckage);
    }

private:
    /// Takes from the pool what the voxel can absorb of some points. Says whether it is still there.
    bool give(glm::ivec3 cell, int64_t points)
    {
        if (points == 0)
            return true;
        const Voxel voxel = m_draft.at(cell);
        const int64_t left =
            std::max<int64_t>(0, int64_t{m_toughness.substances.of(voxel).durability()} - wearOf(voxel));
        m_pool -= std::min(points, left);
        if (points < left) {
            m_draft.set(cell, solidOf(materialOf(voxel), wearOf(voxel) + static_cast<uint32_t>(points)));
            return true;
        }
        m_draft.set(cell, airInPlaceOf(cell, m_grid, m_draft));
        m_wreckage.destroyed.push_back({cell, voxel});
        return false;
    }

    void reachNeighbours()
    {
        for (; m_spreadFrom < m_wreckage.destroyed.size(); ++m_spreadFrom) {
            for (const glm::ivec3& normal : faceNormals) {
                const glm::ivec3 cell = m_wreckage.destroyed[m_spreadFrom].cell + normal;
                if (!m_reached.insert(cell))
                    continue;
                if (const Voxel voxel = m_draft.at(cell); isSolid(voxel) && !m_toughness.isIndestructible(cell, voxel))
                    m_shells[static_cast<int>(glm::distance(glm::vec3(cell) + 0.5F, m_middle) + 0.25F)].push_back(cell);
            }
        }
    }

    const VoxelGrid& m_grid;
    const Toughness& m_toughness;
    glm::vec3 m_middle;
    GridDraft m_draft;
    Wreckage m_wreckage;
    int64_t m_pool = 0;
    size_t m_spreadFrom = 0;
    CellMarks m_reached;
    std::map<int, std::vector<glm::ivec3>> m_shells;
};

} // namespace

bool Toughness::isIndestructible(glm::ivec3 cell, Voxel solid) const
{
    return substances.of(solid).material.indestructible || std::ranges::any_of(shields, [&](const glm::mat4& shield) {
               return glm::all(
                   glm::lessThanEqual(glm::abs(transformPoint(shield, glm::vec3(cell) + 0.5F)), glm::vec3(1)));
           });
}

Voxel airInPlaceOf(glm::ivec3 cell, const VoxelGrid& before, GridDraft& now)
{
    for (const glm::ivec3& normal : faceNormals) {
        if (const Voxel voxel = before.at(cell + normal); !isSolid(voxel))
            return voxel;
    }
    for (const glm::ivec3& normal : faceNormals) {
        if (const Voxel voxel = now.at(cell + normal); !isSolid(voxel))
            return voxel;
    }
    return Voxel::Outdoors;
}

GridDraft::Changes openToTheSky(const VoxelGrid& grid, const Shards& gone)
{
    GridDraft draft(grid);
    CellMarks done;
    for (const Shard& shard : gone) {
        const Stack* stack = grid.stack(fromAbove(shard.cell) >> chunkShift);
        if (!stack || !done.insert({shard.cell.x, 0, shard.cell.z}))
            continue;
        for (int y = grid.chunks().min.y + static_cast<int>(stack->size()) - 1; y >= grid.chunks().min.y; --y) {
            const Column& column = grid.chunk({shard.cell.x >> chunkShift, y, shard.cell.z >> chunkShift})
                                       .column(shard.cell.x, shard.cell.z);
            const uint32_t above = bitsBetween(static_cast<int>(std::bit_width(column.solid)), chunkSide);
            for (uint32_t bits = column.closed & above; bits != 0; bits &= bits - 1)
                draft.set({shard.cell.x, y * chunkSide + std::countr_zero(bits), shard.cell.z}, Voxel::Outdoors);
            if (column.solid != 0)
                break;
        }
    }
    return draft.changes();
}

Wreckage hitVoxel(const VoxelGrid& grid, const Toughness& toughness, glm::ivec3 cell, float damage)
{
    Spread spread(grid, toughness, glm::vec3(cell) + 0.5F);
    spread.strike(cell, pointsOf(damage));
    return spread.finish();
}

Wreckage blastVoxels(const VoxelGrid& grid, const Toughness& toughness, glm::vec3 middle, float radius, float damage)
{
    Spread spread(grid, toughness, middle);
    const Bounds room = boundsOf(grid.room());
    const Box box{glm::floor(glm::clamp(middle - radius, room.min, room.max)),
                  glm::ceil(glm::clamp(middle + radius, room.min, room.max))};
    chunksOf(box).forEach([&](glm::ivec3 place) {
        const Chunk& chunk = grid.chunk(place);
        const Box part = box.moved(-place * chunkSide).within(chunk.filled);
        if (part.isEmpty())
            return;
        fromAbove(part).forEach([&](glm::ivec2 at) {
            for (uint32_t bits = chunk.column(at.x, at.y).solid & bitsBetween(part.min.y, part.max.y); bits != 0;
                 bits &= bits - 1) {
                const glm::ivec3 cell = place * chunkSide + glm::ivec3(at.x, std::countr_zero(bits), at.y);
                spread.strike(cell, pointsOf(damage * (1 - glm::distance(glm::vec3(cell) + 0.5F, middle) / radius)));
            }
        });
    });
    return spread.finish();
}

} // namespace skerry::city
