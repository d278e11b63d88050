#pragma once

#include "plugins/city/runtime/VoxelGrid.h"

#include <glm/gtc/type_precision.hpp>

namespace skerry::city {

/// One face of a slab of equal voxels that all look into the same air. If the voxels are air themselves, it is a
/// portal: an opening through which their zone is seen from that one.
struct Quad {
    glm::i16vec3 cell{};
    glm::u8vec3 size{};
    uint8_t face = 0; ///< Into faceNormals.
    Voxel voxel{};
    Zone seenFrom{};

    bool isPortal() const { return !isSolid(voxel); }
    int axis() const { return face / 2; }
    int area() const { return size.x * size.y * size.z; }
    Box cells() const { return {cell, glm::ivec3(cell) + glm::ivec3(size)}; }

    /// Flat, on the face itself.
    Bounds bounds() const
    {
        Bounds flat{cell, cells().max};
        flat.min[axis()] = flat.max[axis()] = static_cast<float>(cell[axis()] + face % 2);
        return flat;
    }

    bool operator==(const Quad&) const = default;
};

/// Those of a flat box that looks toward a face, counter-clockwise from the front.
std::array<glm::vec3, 4> cornersOf(const Bounds& flat, int face);

/// Appends the merged faces of one chunk of a grid.
void meshChunk(const VoxelGrid& grid, glm::ivec3 place, std::vector<Quad>& quads);

} // namespace skerry::city
