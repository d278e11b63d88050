#include "runtime/draw/Mesh.h"

#include <cmath>

namespace skerry {

namespace {

glm::vec3 rimPoint(int corner, int sides)
{
    return forwardOf(2 * pi * static_cast<float>(corner) / static_cast<float>(sides));
}

} // namespace

void Mesh::addTriangle(const Triangle& corners, glm::u8vec4 color)
{
    const glm::vec3 normal = directionOf(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    for (const glm::vec3& corner : corners) {
        indices.push_back(static_cast<uint32_t>(vertices.size()));
        addVertex({corner, normal, {}, color});
    }
}

MeshHandle makeCylinder(int sides, float topRadius)
{
    auto mesh = std::make_shared<Mesh>();
    for (int side = 0; side < sides; ++side) {
        const glm::vec3 a = rimPoint(side, sides);
        const glm::vec3 b = rimPoint(side + 1, sides);
        mesh->addTriangle({glm::vec3(0), b, a});
        mesh->addTriangle({a, b, b * topRadius + up});
        if (topRadius > 0) {
            mesh->addTriangle({a, b * topRadius + up, a * topRadius + up});
            mesh->addTriangle({up, a * topRadius + up, b * topRadius + up});
        }
    }
    return mesh;
}

MeshHandle makeRing(int sides, float innerRadius)
{
    auto mesh = std::make_shared<Mesh>();
    for (int side = 0; side < sides; ++side) {
        const glm::vec3 a = rimPoint(side, sides);
        const glm::vec3 b = rimPoint(side + 1, sides);
        mesh->addTriangle({a, b, b * innerRadius});
        if (innerRadius > 0)
            mesh->addTriangle({a, b * innerRadius, a * innerRadius});
    }
    return mesh;
}

MeshHandle makeSquare()
{
    auto mesh = std::make_shared<Mesh>();
    mesh->addTriangle({{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}}});
    mesh->addTriangle({{{0, 0, 0}, {1, 1, 0}, {0, 1, 0}}});
    return mesh;
}

glm::mat4 rodTransform(glm::vec3 from, glm::vec3 to, float radius)
{
    const glm::vec3 axis = directionOf(to - from);
    const glm::vec3 side = directionOf(glm::cross(axis, std::abs(axis.y) < 0.9F ? up : glm::vec3(1, 0, 0)));
    return {glm::vec4(side * radius, 0), glm::vec4(to - from, 0), glm::vec4(glm::cross(side, axis) * radius, 0),
            glm::vec4(from, 1)};
}

} // namespace skerry
