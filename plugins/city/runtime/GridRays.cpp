#include "plugins/city/runtime/VoxelGrid.h"

namespace skerry::city {

namespace {

/// Steps through the cells that a ray crosses. Each crossing is worked out afresh, so no error builds up.
class GridWalk {
public:
    GridWalk(glm::vec3 origin, glm::vec3 direction)
        : m_origin(origin), m_direction(direction), m_step(glm::sign(direction))
    {
        for (int axis = 0; axis < 3; ++axis)
            m_inverse[axis] = m_step[axis] == 0 ? 0 : 1 / direction[axis];
    }

    const VoxelHit& here() const { return m_here; }

    /// Goes to the point at a distance, which is known to lie in a box.
    void jump(float distance, const Box& box)
    {
        m_here.distance = distance;
        m_here.cell = glm::clamp(glm::ivec3(glm::floor(m_origin + m_direction * distance)), box.min, box.max - 1);
    }

    /// Goes to the first cell beyond a box that it is in.
    void leave(const Box& box)
    {
        const glm::vec3 exits(exit(0, box), exit(1, box), exit(2, box));
        const int axis = nearestOf(exits);
        jump(std::max(m_here.distance, exits[axis]), box);
        cross(axis);
        m_here.cell[axis] = m_step[axis] > 0 ? box.max[axis] : box.min[axis] - 1;
    }

    /// Steps within a chunk until it finds a voxel that is solid, or one that is not. Says whether it did.
    bool seek(const Chunk& chunk, bool solid, float reach)
    {
        const glm::ivec3 place = m_here.cell >> chunkShift;
        const Box first = Box::of(m_here.cell);
        glm::vec3 exits(exit(0, first), exit(1, first), exit(2, first));
        while (m_here.distance <= reach) {
            if (((chunk.column(m_here.cell.x, m_here.cell.z).solid >> (m_here.cell.y & (chunkSide - 1))) & 1U) == solid)
                return true;
            const int axis = nearestOf(exits);
            m_here.distance = std::max(m_here.distance, exits[axis]);
            cross(axis);
            m_here.cell[axis] += m_step[axis];
            if (m_here.cell[axis] >> chunkShift != place[axis])
                break;
            exits[axis] = exit(axis, Box::of(m_here.cell));
        }
        return false;
    }

    /// Notes the face by which the ray came into a box from outside.
    void enter(const Box& box)
    {
        glm::vec3 entries;
        for (int axis = 0; axis < 3; ++axis)
            entries[axis] = m_step[axis] == 0 ? never : -exit(axis, {box.max, box.min});
        cross(nearestOf(entries));
    }

private:
    static constexpr float never = std::numeric_limits<float>::max();

    static int nearestOf(glm::vec3 exits)
    {
        const int level = exits.x <= exits.z ? 0 : 2;
        return exits.y < exits[level] ? 1 : level;
    }

    float exit(int axis, const Box& box) const
    {
        const auto plane = static_cast<float>(m_step[axis] > 0 ? box.max[axis] : box.min[axis]);
        return m_step[axis] == 0 ? never : (plane - m_origin[axis]) * m_inverse[axis];
    }

    void cross(int axis)
    {
        m_here.normal = {};
        m_here.normal[axis] = -m_step[axis];
    }

    glm::vec3 m_origin;
    glm::vec3 m_direction;
    glm::ivec3 m_step;
    glm::vec3 m_inverse{};
    VoxelHit m_here;
};

} // namespace

std::optional<VoxelHit> VoxelGrid::raycast(glm::vec3 origin, glm::vec3 direction, float reach) const
{
    const Box all = room();
    const auto span = boundsOf(all).span({origin, direction});
    if (!span || span->first > reach || direction == glm::vec3(0) || !std::isfinite(glm::dot(origin, direction)))
        return std::nullopt;

    GridWalk walk(origin, direction);
    walk.jump(span->first, all);
    walk.enter(all);
    // A ray that starts on a face belongs to the side that it is heading for.
    const bool startsInSolid = span->first == 0 && isSolid(at(glm::floor(origin + glm::sign(direction) * 1e-3F)));
    if (span->first == 0 && startsInSolid != isSolid(at(walk.here().cell)))
        walk.leave(Box::of(walk.here().cell));

    while (walk.here().distance <= reach) {
        const glm::ivec3 place = walk.here().cell >> chunkShift;
        const Chunk* inside = find(place);
        if (inside && !inside->filled.isEmpty()) {
            if (walk.seek(*inside, !startsInSolid, reach))
                return walk.here();
        } else if (startsInSolid) {
            return walk.here();
        } else if (m_chunks.contains(place)) {
            walk.leave(wholeChunk.moved(place * chunkSide));
        } else {
            break;
        }
    }
    return std::nullopt;
}

} // namespace skerry::city
