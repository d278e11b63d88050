#include "plugins/city/runtime/FarMeshes.h"

namespace skerry::city {

namespace {

struct HullFace {
    Bounds flat;                      ///< In fine voxels.
    std::map<uint8_t, float> votes{}; ///< The area of each material in front of it.
    uint8_t material = 0;
};

/// By the way that they face, and then by their plane.
using Hull = std::map<std::pair<int, int>, std::vector<HullFace>>;

/// Marks the cubes of `side` voxels that hold no outdoor air.
void addCore(const Chunk& chunk, glm::ivec3 firstCube, int side, GridDraft& draft)
{
    const int cubes = chunkSide / side;
    Rect{{0, 0}, {cubes, cubes}}.forEach([&](glm::ivec2 place) {
        uint32_t closed = ~0U;
        Rect{place * side, (place + 1) * side}.forEach(
            [&](glm::ivec2 at) { closed &= chunk.column(at.x, at.y).closed; });
        for (int y = 0; y < cubes; ++y) {
            if (const uint32_t bits = bitsBetween(y * side, (y + 1) * side); (closed & bits) == bits)
                draft.set(firstCube + glm::ivec3(place.x, y, place.y), solidOf(1));
        }
    });
}

Hull hullOf(const VoxelGrid& grid, const Rect& stacks, int side)
{
    const int cubes = chunkSide / side;
    const glm::ivec3 corner(stacks.min.x, grid.chunks().min.y, stacks.min.y);
    const VoxelGrid blank({{0, 0, 0}, glm::ivec3(stacks.size().x, grid.chunks().size().y, stacks.size().y) * cubes});
    GridDraft draft(blank);
    stacks.forEach([&](glm::ivec2 stack) {
        grid.forEachChunkAt(stack, [&](glm::ivec3 place, const ChunkHandle& chunk) {
            addCore(*chunk, (place - corner) * cubes, side, draft);
        });
    });
    const VoxelGrid core = draft.finish();
    std::vector<Quad> quads;
    core.forEachChunk([&](glm::ivec3 place, const ChunkHandle&) { meshChunk(core, place, quads); });

    Hull hull;
    const glm::vec3 offset = corner * chunkSide;
    for (const Quad& quad : quads) {
        const Bounds flat{quad.bounds().min * static_cast<float>(side) + offset,
                          quad.bounds().max * static_cast<float>(side) + offset};
        if (quad.face != 2)
            hull[{quad.face, static_cast<int>(flat.min[quad.axis()])}].push_back({flat});
    }
    return hull;
}

/// Those that a quad lies less than a cube in front of.
std::span<HullFace> facesBehind(const Quad& quad, Hull& hull, int side)
{
    const int plane = quad.cell[quad.axis()] + (quad.face % 2 == 1 ? 1 : side - 1);
    const auto found = hull.find({quad.face, plane & -side});
    return found == hull.end() ? std::span<HullFace>() : found->second;
}

/// The area of a quad over a face of the hull, which counts as `margin` larger.
float areaOver(const Quad& quad, const HullFace& face, float margin)
{
    const Bounds cells = boundsOf(quad.cells());
    glm::vec3 shared =
        glm::max(glm::min(cells.max, face.flat.max + margin) - glm::max(cells.min, face.flat.min - margin), 0.0F);
    shared[quad.axis()] = 1;
    return shared.x * shared.y * shared.z;
}

/// Each face takes the material that covers most of it. Those that nothing covers are hidden, and go.
void paintHull(Hull& hull, const std::vector<Quad>& outer, const Substances& substances, int side)
{
    for (const Quad& quad : outer) {
        const VoxelMaterial& material = substances.of(quad.voxel).material;
        const float weight = material.glow > 0 || material.clearFromIndoors ? 0.01F : 1;
        for (HullFace& face : quad.area() < side ? std::span<HullFace>() : facesBehind(quad, hull, side)) {
            if (const float area = areaOver(quad, face, 0); area > 0)
                face.votes[materialOf(quad.voxel)] += area * weight;
        }
    }
    for (auto& [plane, faces] : hull) {
        std::erase_if(faces, [](const HullFace& face) { return face.votes.empty(); });
        for (HullFace& face : faces)
            face.material =
                std::ranges::max_element(face.votes, {}, [](const auto& vote) { return vote.second; })->first;
    }
}

} // namespace

FarMesh::FarMesh(std::vector<Face> faces) : m_faces(std::move(faces))
{
    for (const Face& face : m_faces)
        m_bounds.add(face.flat);
}

MeshHandle FarMesh::seenFrom(std::optional<glm::vec3> eye, const Substances& substances, float voxelSize) const
{
    std::array<bool, 6> sides{};
    for (int axis = 0; axis < 3; ++axis) {
        sides[2 * axis] = !eye || (*eye)[axis] < m_bounds.max[axis];
        sides[2 * axis + 1] = !eye || (*eye)[axis] > m_bounds.min[axis];
    }
    const std::scoped_lock lock(m_mutex);
    if (std::exchange(m_sides, sides) != sides || !m_mesh) {
        QuadMesh mesh(substances, voxelSize, m_faces.size());
        for (const Face& face : m_faces) {
            if (face.isHull || sides[face.face])
                mesh.add(face.flat, face.face, face.voxel, Zone::Outdoors);
        }
        m_mesh = mesh.finish();
    }
    return m_mesh;
}

FarMeshes makeFarMeshes(std::span<const FarLevel> levels, const VoxelGrid& grid, const Rect& stacks,
                        const std::vector<Quad>& outer, const Substances& substances, float voxelSize)
{
    const auto side = static_cast<int>(std::lround(1 / voxelSize));
    Hull hull = hullOf(grid, stacks, side);
    paintHull(hull, outer, substances, side);

    const auto isLargeEnough = [&](const Quad& quad, const FarLevel& level) {
        const bool glows = substances.of(quad.voxel).material.glow >= 0.5F;
        return static_cast<float>(quad.area()) * voxelSize * voxelSize >=
               (glows ? level.leastGlowArea : level.leastArea);
    };
    std::vector<Quad> distinct;
    std::ranges::copy_if(outer, std::back_inserter(distinct), [&](const Quad& quad) {
        const bool isUnderground = quad.face == 2 && quad.cell.y < 0;
        return !isUnderground && isLargeEnough(quad, levels.front()) &&
               std::ranges::none_of(facesBehind(quad, hull, side), [&](const HullFace& face) {
                   return face.material == materialOf(quad.voxel) &&
                          areaOver(quad, face, 0.25F / voxelSize) >= static_cast<float>(quad.area());
               });
    });

    FarMeshes meshes;
    for (const FarLevel& level : levels) {
        std::vector<FarMesh::Face> faces;
        for (const Quad& quad : distinct) {
            if (!isLargeEnough(quad, level))
                continue;
            // Clear of the hull, by as much as the depth buffer needs so far away.
            const glm::vec3 lift = glm::vec3(faceNormals[quad.face]) * (level.distance * 0.0008F / voxelSize);
            faces.push_back({{quad.bounds().min + lift, quad.bounds().max + lift}, quad.face, quad.voxel});
        }
        for (const auto& [plane, inPlane] : hull) {
            for (const HullFace& face : inPlane)
                faces.push_back({face.flat, plane.first, solidOf(face.material), true});
        }
        meshes.push_back(std::make_shared<const FarMesh>(std::move(faces)));
    }
    return meshes;
}

} // namespace skerry::city
