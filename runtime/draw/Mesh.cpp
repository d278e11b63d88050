#include "runtime/draw/Mesh.h"

#include <cmath>
#include <map>

namespace skerry {

namespace {

glm::vec3 rimPoint(int corner, int sides)
{
    return forwardOf(2 * pi * static_cast<float>(corner) / static_cast<float>(sides));
}

/// An octahedron with each edge cut into `cuts`, blown up.
Mesh ballOf(int cuts)
{
    Mesh mesh;
    std::map<std::array<int, 3>, uint32_t> known;
    const auto addCorner = [&](glm::ivec3 lattice) {
        const auto [entry, isNew] =
            known.try_emplace({lattice.x, lattice.y, lattice.z}, static_cast<uint32_t>(mesh.vertices.size()));
        // The sine spreads the corners evenly.
        const glm::vec3 point = glm::normalize(glm::sin(glm::vec3(lattice) * (pi / 2 / static_cast<float>(cuts))));
        if (isNew)
            mesh.addVertex({point, point});
        mesh.indices.push_back(entry->second);
    };
    for (int octant = 0; octant < 8; ++octant) {
        const glm::ivec3 sign = 1 - 2 * (glm::ivec3(octant) >> glm::ivec3(0, 1, 2) & 1);
        const auto addFace = [&](glm::ivec2 a, glm::ivec2 b, glm::ivec2 c) {
            if (sign.x * sign.y * sign.z < 0)
                std::swap(b, c);
            for (const glm::ivec2 corner : {a, b, c})
                addCorner(sign * glm::ivec3(corner, cuts - corner.x - corner.y));
        };
        for (int x = 0; x < cuts; ++x) {
            for (int y = 0; x + y < cuts; ++y) {
                addFace({x, y}, {x + 1, y}, {x, y + 1});
                if (x + y + 1 < cuts)
                    addFace({x + 1, y}, {x + 1, y + 1}, {x, y + 1});
            }
        }
    }
    mesh.error = 1 - std::cos(pi / 4 / static_cast<float>(cuts));
    return mesh;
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

MeshHandle makeBall()
{
    auto mesh = std::make_shared<Mesh>(ballOf(6));
    mesh->coarser = {ballOf(4), ballOf(3), ballOf(2)};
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
