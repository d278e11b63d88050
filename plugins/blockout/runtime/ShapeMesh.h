#pragma once

#include "runtime/draw/Mesh.h"

namespace skerry {

enum class Shape : uint8_t { Box, Ramp, Stairs, Cylinder };

/// All that a shape's mesh depends on.
struct ShapeForm {
    Shape shape = Shape::Box;
    int divisions = 1;        ///< The steps of stairs, or the sides of a cylinder.
    glm::vec3 textureSize{1}; ///< Texture coordinates count metres once the mesh is stretched to this size.

    bool isRound() const { return shape == Shape::Cylinder && divisions >= 12; }
    void fields(auto& archive) { archive(shape, divisions, textureSize); }
};

/// A metre each way, with the origin in the middle of its base, rising toward -Z. Triangles share no vertices.
/// Equal forms get the same mesh, so that they are drawn together.
MeshHandle sharedShapeMesh(const ShapeForm& form);

} // namespace skerry
