#include "runtime/physics/ConvexHull.h"

#include <LinearMath/btConvexHullComputer.h>

namespace skerry {

std::vector<Triangle> convexHullOf(std::span<const glm::vec3> points)
{
    if (points.empty())
        return {};
    btConvexHullComputer hull;
    hull.compute(&points.front().x, sizeof(glm::vec3), static_cast<int>(points.size()), 0, 0);

    // The hull's own vertices are rounded to a grid, which would leave gaps between neighbouring models.
    const auto corner = [&](int vertex) { return points[hull.original_vertex_index[vertex]]; };
    std::vector<Triangle> triangles;
    for (int face = 0; face < hull.faces.size(); ++face) {
        const btConvexHullComputer::Edge& first = hull.edges[hull.faces[face]];
        const int apex = first.getSourceVertex();
        for (const auto* edge = first.getNextEdgeOfFace(); edge->getTargetVertex() != apex;
             edge = edge->getNextEdgeOfFace())
            triangles.push_back({corner(apex), corner(edge->getSourceVertex()), corner(edge->getTargetVertex())});
    }
    return triangles;
}

std::vector<Triangle> trianglesOf(const Bounds& box)
{
    if (box.isEmpty())
        return {};
    std::array<glm::vec3, 8> corners{};
    for (size_t i = 0; i < corners.size(); ++i)
        corners[i] = glm::mix(box.min, box.max, glm::bvec3(i & 1U, i & 2U, i & 4U));
    return convexHullOf(corners);
}

} // namespace skerry
