#include "runtime/core/GeometrySource.h"

namespace skerry {

std::optional<float> GeometrySource::raycast(const Ray& ray, float reach) const
{
    const auto span = bounds().grown(0.01F).span(ray);
    if (!span || span->first > reach)
        return std::nullopt;

    // Short stretches keep the boxes around a slanting ray small.
    const float length = std::min(span->second, reach) - span->first;
    const int stretches = std::clamp(static_cast<int>(length / 4), 1, 1024);
    const float stretch = length / static_cast<float>(stretches);
    std::vector<Triangle> triangles;
    for (int i = 0; i < stretches; ++i) {
        const float start = span->first + stretch * static_cast<float>(i);
        Bounds region;
        region.add(ray.at(start));
        region.add(ray.at(start + stretch));
        triangles.clear();
        collectTriangles(region.grown(0.01F), triangles);

        std::optional<float> nearest;
        for (const Triangle& triangle : triangles) {
            const auto distance = intersect(ray, triangle);
            if (distance && *distance <= nearest.value_or(start + stretch + 0.001F))
                nearest = distance;
        }
        if (nearest)
            return nearest;
    }
    return std::nullopt;
}

void transformTriangles(std::span<Triangle> triangles, const glm::mat4& matrix)
{
    const bool isMirror = glm::determinant(glm::mat3(matrix)) < 0;
    for (Triangle& triangle : triangles) {
        for (glm::vec3& corner : triangle)
            corner = transformPoint(matrix, corner);
        // Or tops would turn into undersides.
        if (isMirror)
            std::swap(triangle[1], triangle[2]);
    }
}

} // namespace skerry
