#include "plugins/particles/runtime/ParticleShapes.h"

#include "runtime/physics/ConvexHull.h"

namespace skerry {

namespace {

constexpr glm::vec3 towardViewer{0, 0, 1};

/// A circle of corners around the middle of a flat shape. Every other one lies at `notch` of the radius.
struct Round {
    float radius;
    float alpha = 1;
    float notch = 1;
};

Mesh flatShape(uint32_t corners, std::initializer_list<Round> rounds)
{
    Mesh mesh;
    float inner = -1;
    for (const Round& round : rounds) {
        const auto first = static_cast<uint32_t>(mesh.vertices.size());
        for (uint32_t i = 0; i < corners; ++i) {
            const float angle = 2 * pi * static_cast<float>(i) / static_cast<float>(corners);
            const float radius = round.radius * (i % 2 == 0 ? 1 : round.notch);
            mesh.addVertex({glm::vec3(-std::sin(angle), std::cos(angle), 0) * radius,
                            towardViewer,
                            {},
                            packColor({1, 1, 1, round.alpha})});
            const uint32_t here = first + i;
            const uint32_t next = first + (i + 1) % corners;
            if (inner >= 0)
                mesh.indices.insert(mesh.indices.end(), {here - corners, here, next});
            if (inner > 0)
                mesh.indices.insert(mesh.indices.end(), {here - corners, next, next - corners});
        }
        inner = round.radius;
    }
    return mesh;
}

void addRectangle(Mesh& mesh, glm::vec2 low, glm::vec2 high)
{
    const auto first = static_cast<uint32_t>(mesh.vertices.size());
    for (const glm::vec2 corner : {low, {high.x, low.y}, high, {low.x, high.y}})
        mesh.addVertex({{corner, 0}, towardViewer, {corner.x + 0.5F, 0.5F - corner.y}});
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

/// Two pyramids, base to base across the Z axis.
Mesh spindle(float girth, float front, float back)
{
    Mesh mesh;
    const std::array<glm::vec3, 4> waist{{{girth, 0, 0}, {0, girth, 0}, {-girth, 0, 0}, {0, -girth, 0}}};
    for (size_t i = 0; i < waist.size(); ++i) {
        mesh.addTriangle({waist[i], waist[(i + 1) % 4], towardViewer * front});
        mesh.addTriangle({waist[(i + 1) % 4], waist[i], towardViewer * -back});
    }
    return mesh;
}

Mesh transformed(Mesh mesh, const glm::mat3& matrix)
{
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = matrix * vertex.position;
        vertex.normal = glm::normalize(matrix * vertex.normal);
    }
    mesh.bounds = mesh.bounds.transformed(matrix);
    // An outline makes corners plain to see, so an error counts double.
    mesh.error *= 2 * glm::length(matrix[0]);
    for (Mesh& level : mesh.coarser)
        level = transformed(std::move(level), matrix);
    return mesh;
}

Mesh makeShape(ParticleShape shape)
{
    Mesh mesh;
    switch (shape) {
    case ParticleShape::Ball:
        return transformed(*makeBall(), glm::mat3(0.5F));
    case ParticleShape::Cube:
        for (const Triangle& triangle : trianglesOf(Bounds{glm::vec3(-0.35F), glm::vec3(0.35F)}))
            mesh.addTriangle(triangle);
        return mesh;
    case ParticleShape::Shard:
        return spindle(0.25F, 0.6F, 0.35F);
    case ParticleShape::Spark:
        return spindle(0.06F, 0.2F, 0.8F);
    case ParticleShape::Star:
        return flatShape(8, {{0}, {0.5F, 1, 0.3F}});
    case ParticleShape::Plus:
        addRectangle(mesh, {-0.16F, -0.5F}, {0.16F, 0.5F});
        addRectangle(mesh, {-0.5F, -0.16F}, {-0.16F, 0.16F});
        addRectangle(mesh, {0.16F, -0.16F}, {0.5F, 0.16F});
        return mesh;
    case ParticleShape::Ring:
        return flatShape(28, {{0.36F, 0}, {0.46F}, {0.5F}});
    case ParticleShape::Ripple:
        return transformed(makeShape(ParticleShape::Ring), glm::mat3({1, 0, 0}, {0, 0, -1}, up));
    case ParticleShape::Halo:
        return flatShape(12, {{0}, {0.2F, 0.4F}, {0.5F, 0}});
    case ParticleShape::Picture:
        addRectangle(mesh, glm::vec2(-0.5F), glm::vec2(0.5F));
    }
    return mesh;
}

} // namespace

const MeshHandle& meshOf(ParticleShape shape)
{
    static const auto meshes = [] {
        std::array<MeshHandle, static_cast<size_t>(ParticleShape::Picture) + 1> made;
        for (size_t i = 0; i < made.size(); ++i)
            made[i] = std::make_shared<const Mesh>(makeShape(static_cast<ParticleShape>(i)));
        return made;
    }();
    return meshes[static_cast<size_t>(shape)];
}

} // namespace skerry
