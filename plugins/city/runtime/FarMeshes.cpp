#include "plugins/city/runtime/FarMeshes.h"

namespace skerry::city {

namespace {

struct HullFace {
    Bounds flat; ///< In fine voxels.
    int face = 0;
    std::map<uint8_t, float> votes{}; ///< The area of each material in front of it.
    uint8_t material = 0;
};

/// Marks the cubes of `side` voxels that hold no outdoor air.
void addCore(const Chunk& chunk, glm::ivec3 firstCube, int side, GridDraft& draft)
{
    const int cubes = chunkSide / side;
    Rect{{0, 0}, {cubes, cubes}}.forEach([&](glm::ivec2 place) {
        uint32_t closed = ~0U;
        Rect{place * side, (place + 1) * side}.forEach([&](glm::ivec2 at) { closed &= chunk.column(at.x, at.y).closed; });
        for (int y = 0; y < cubes; ++y) {
            if (const uint32_t bits = bitsBetween(y * side, (y + 1) * side); (closed & bits) == bits)
                draft.set(firstCube + glm::ivec3(place.x, y, place.y), solidOf(1));
        }
    });
}

std::vector<HullFace> hullOf(const VoxelGrid& grid, const Rect& stacks, int side)
{
    const int cubes = chunkSide / side;
    const glm::ivec3 corner(stacks.min.x, grid.chunks().min.y, stacks.min.y);
    const VoxelGrid blank({{0, 0, 0}, glm::ivec3(stacks.size().x, grid.chunks().size().y, stacks.size().y) * cubes});
    GridDraft draft(blank);
    stacks.forEach([&](glm::ivec2 stack) {
        grid.forEachChunkAt(stack, [&](glm::ivec3 place, const ChunkHandle& chunk) { addCore(*chunk, (place - corner) * cubes, side, draft); });
    });
    const VoxelGrid core = draft.finish();
    std::vector<Quad> quads;
    core.forEachChunk([&](glm::ivec3 place, const ChunkHandle&) { meshChunk(core, place, quads); });

    std::vector<HullFace> hull;
    const glm::vec3 offset = corner * chunkSide;
    for (const Quad& quad : quads) {
        const Bounds flat = quad.bounds();
        hull.push_back({{flat.min * static_cast<float>(side) + offset, flat.max * static_cast<float>(side) + offset}, quad.face});
    }
    return hull;
}

/// The area of a quad that lies just in front of a face of the hull, which counts as `margin` larger.
float areaOver(const Quad& quad, const HullFace& hull, int side, float margin)
{
    if (quad.face != hull.face)
        return 0;
    const Bounds flat = quad.bounds();
    const int axis = quad.axis();
    const float gap = (flat.min[axis] - hull.flat.min[axis]) * static_cast<float>(faceNormals[quad.face][axis]);
    if (gap < 0 || gap >= static_cast<float>(side))
        return 0;
    glm::vec3 shared = glm::max(glm::min(flat.max, hull.flat.max + margin) - glm::max(flat.min, hull.flat.min - margin), 0.0F);
    shared[axis] = 1;
    return shared.x * shared.y * shared.z;
}

/// Each face takes the material that covers most of it. Those that nothing covers are hidden, and go.
void paintHull(std::vector<HullFace>& hull, const std::vector<Quad>& outer, const Substances& substances, int side)
{
    for (const Quad& quad : outer) {
        const VoxelMaterial& material = substances.of(quad.voxel).material;
        const float weight = material.glow > 0 || material.clearFromIndoors ? 0.01F : 1;
        for (HullFace& face : hull) {
            if (const float area = areaOver(quad, face, side, 0); area > 0)
                face.votes[materialOf(quad.voxel)] += area * weight;
        }
    }
    std::erase_if(hull, [](const HullFace& face) { return face.votes.empty() || face.face == 2; });
    for (HullFace& face : hull)
        face.material = std::ranges::max_element(face.votes, {}, [](const auto& vote) { return vote.second; })->first;
}

} // namespace

std::vector<MeshHandle> makeFarMeshes(const VoxelGrid& grid, const Rect& stacks, const std::vector<Quad>& outer,
                                      const Substances& substances, float voxelSize)
{
    const auto side = static_cast<int>(std::lround(1 / voxelSize));
    std::vector<HullFace> hull = hullOf(grid, stacks, side);
    paintHull(hull, outer, substances, side);

    std::vector<Quad> distinct;
    std::ranges::copy_if(outer, std::back_inserter(distinct), [&](const Quad& quad) {
        const bool isUnderground = quad.face == 2 && quad.cell.y < 0;
        return !isUnderground && std::ranges::none_of(hull, [&](const HullFace& face) {
            return face.material == materialOf(quad.voxel) &&
                   areaOver(quad, face, side, 0.25F / voxelSize) >= static_cast<float>(quad.area());
        });
    });

    std::vector<MeshHandle> meshes;
    for (const FarLevel& level : farLevels) {
        QuadMesh mesh(substances, voxelSize, hull.size());
        for (const Quad& quad : distinct) {
            const bool glows = substances.of(quad.voxel).material.glow >= 0.5F;
            if (static_cast<float>(quad.area()) * voxelSize * voxelSize < (glows ? level.leastGlowArea : level.leastArea))
                continue;
            // Clear of the hull, by as much as the depth buffer needs so far away.
            const glm::vec3 lift = glm::vec3(faceNormals[quad.face]) * (level.distance * 0.0008F / voxelSize);
            mesh.add({quad.bounds().min + lift, quad.bounds().max + lift}, quad.face, quad.voxel, Zone::Outdoors);
        }
        for (const HullFace& face : hull)
            mesh.add(face.flat, face.face, solidOf(face.material), Zone::Outdoors);
        meshes.push_back(mesh.finish());
    }
    return meshes;
}

} // namespace skerry::city
