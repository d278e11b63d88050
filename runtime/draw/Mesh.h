#pragma once

#include "runtime/core/Geometry.h"

#include <glm/gtc/type_precision.hpp>

#include <memory>
#include <vector>

namespace skerry {

struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{0, 1, 0};
    glm::vec2 uv{};         ///< From the top left of the texture.
    glm::u8vec4 color{255}; ///< Red, green and blue are stored as their square roots; see packColor().
};

/// Square roots give dark shades enough of the eight bits, and cost a shader one multiplication to undo.
inline glm::u8vec4 packColor(glm::vec4 linear)
{
    const glm::vec4 clamped = glm::clamp(linear, 0.0F, 1.0F);
    return glm::round(glm::vec4(glm::sqrt(glm::vec3(clamped)), clamped.a) * 255.0F);
}

struct VertexSkin {
    glm::vec4 bones{};
    glm::vec4 weights{1, 0, 0, 0}; ///< Largest first; they sum to 1.
};

template <>
inline constexpr bool isPlainData<Vertex> = sizeof(Vertex) == 36;
template <>
inline constexpr bool isPlainData<VertexSkin> = sizeof(VertexSkin) == 32;

/// Triangles. Once shared a mesh never changes, so the renderer can keep its copy for as long as the mesh lives.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<VertexSkin> skin; ///< One for each vertex, or none.
    std::vector<uint32_t> indices;
    Bounds bounds;

    void addVertex(const Vertex& vertex)
    {
        vertices.push_back(vertex);
        bounds.add(vertex.position);
    }

    /// A flat-shaded triangle with vertices of its own.
    void addTriangle(const Triangle& corners, glm::u8vec4 color = glm::u8vec4(255));

    void fields(auto& archive) { archive(vertices, skin, indices, bounds); }
};

using MeshHandle = std::shared_ptr<const Mesh>;

/// Radius 1 around the Y axis, from y = 0 to 1; a cone if `topRadius` is 0.
MeshHandle makeCylinder(int sides, float topRadius = 1);

/// A level ring that faces up, with an outer radius of 1; a disc if `innerRadius` is 0.
MeshHandle makeRing(int sides, float innerRadius);

/// From 0 to 1 on X and Y, facing +Z.
MeshHandle makeSquare();

/// Carries what makeCylinder() gives onto a line.
glm::mat4 rodTransform(glm::vec3 from, glm::vec3 to, float radius);

} // namespace skerry
