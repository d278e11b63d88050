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

/// What voxels add to a vertex. Shade from occlusion or damage goes in the vertex's colour.
struct VertexDetail {
    uint8_t textureLayer = 0; ///< Of a material with `textureLayers`.
    uint8_t glow = 0;         ///< At 255 the surface shines in its own colour, whatever the light.
    uint8_t damage = 0;       ///< At 255 it is darkened and cracked all over.
    uint8_t spare = 0;
};

template <>
inline constexpr bool isPlainData<VertexDetail> = sizeof(VertexDetail) == 4;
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

    std::vector<VertexDetail> details{}; ///< One for each vertex, or none.

    /// Levels of detail, from fine to coarse. The renderer draws the last whose error is too small to notice.
    std::vector<Mesh> coarser{};
    float error = 0; ///< How far such a level strays from the whole mesh.

    std::vector<glm::vec2> lightUvs{}; ///< One for each vertex of a mesh that a bake has cut into charts. Never stored.

    void addVertex(const Vertex& vertex)
    {
        vertices.push_back(vertex);
        bounds.add(vertex.position);
    }

    /// A flat-shaded triangle with vertices of its own.
    void addTriangle(const Triangle& corners, glm::u8vec4 color = glm::u8vec4(255));

    void fields(auto& archive) { archive(vertices, skin, indices, bounds, details, coarser, error); }
};

using MeshHandle = std::shared_ptr<const Mesh>;

/// Radius 1 around the Y axis, from y = 0 to 1; a cone if `topRadius` is 0.
MeshHandle makeCylinder(int sides, float topRadius = 1);

/// A level ring that faces up, with an outer radius of 1; a disc if `innerRadius` is 0.
MeshHandle makeRing(int sides, float innerRadius);

/// Radius 1 around the origin, smoothly shaded, with levels of detail.
MeshHandle makeBall();

/// From 0 to 1 on X and Y, facing +Z.
MeshHandle makeSquare();

/// Carries what makeCylinder() gives onto a line.
glm::mat4 rodTransform(glm::vec3 from, glm::vec3 to, float radius);

} // namespace skerry
