#pragma once

#include "plugins/city/runtime/Mesher.h"
#include "plugins/city/runtime/Substances.h"
#include "runtime/draw/Mesh.h"

namespace skerry::city {

/// Turns quads into vertices, which are in voxels, for Substances::material().
class QuadMesh {
public:
    QuadMesh(const Substances& substances, float voxelSize, size_t expectedQuads);

    void add(const Quad& quad) { add(quad.bounds(), quad.face, quad.voxel, quad.seenFrom); }
    void add(Bounds flat, int face, Voxel voxel, Zone seenFrom);

    MeshHandle finish() { return std::make_shared<const Mesh>(std::move(m_mesh)); }

private:
    const Substances& m_substances;
    float m_voxelSize;
    Mesh m_mesh;
};

/// Where a point of a face lies in a texture that stands upright on walls, in the point's own units.
glm::vec2 texturePlaceOf(glm::vec3 point, int face);

} // namespace skerry::city
