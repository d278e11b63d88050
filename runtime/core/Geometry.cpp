#include "runtime/core/Geometry.h"

#include <glm/gtc/matrix_transform.hpp>

#include <cmath>

namespace skerry {

Bounds Bounds::transformed(const glm::mat4& matrix) const
{
    if (isEmpty())
        return {};
    const glm::vec3 middle = transformPoint(matrix, center());
    const glm::mat3 magnitudes{glm::abs(matrix[0]), glm::abs(matrix[1]), glm::abs(matrix[2])};
    const glm::vec3 reach = magnitudes * (size() * 0.5F);
    return {middle - reach, middle + reach};
}

std::optional<std::pair<float, float>> Bounds::span(const Ray& ray) const
{
    if (isEmpty())
        return std::nullopt;
    float enter = 0;
    float leave = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        if (ray.direction[axis] == 0) {
            if (ray.origin[axis] < min[axis] || ray.origin[axis] > max[axis])
                return std::nullopt;
            continue;
        }
        const float toMin = (min[axis] - ray.origin[axis]) / ray.direction[axis];
        const float toMax = (max[axis] - ray.origin[axis]) / ray.direction[axis];
        enter = std::max(enter, std::min(toMin, toMax));
        leave = std::min(leave, std::max(toMin, toMax));
    }
    if (enter > leave)
        return std::nullopt;
    return std::pair(enter, leave);
}

glm::vec3 directionOf(glm::vec3 vector)
{
    const float length = glm::length(vector);
    return length > 1e-9F ? vector / length : glm::vec3(0);
}

glm::vec3 forwardOf(float yaw, float pitch)
{
    return {-std::sin(yaw) * std::cos(pitch), std::sin(pitch), -std::cos(yaw) * std::cos(pitch)};
}

float yawOf(glm::vec3 direction)
{
    return std::atan2(-direction.x, -direction.z);
}

float wrapAngle(float angle)
{
    return std::remainder(angle, 2 * pi);
}

glm::mat4 composeTransform(glm::vec3 position, glm::vec3 rotationDegrees, glm::vec3 scale)
{
    glm::mat4 matrix = glm::translate(glm::mat4(1), position);
    for (const int axis : {1, 0, 2}) {
        if (rotationDegrees[axis] != 0)
            matrix = glm::rotate(matrix, glm::radians(rotationDegrees[axis]), glm::mat3(1)[axis]);
    }
    return glm::scale(matrix, scale);
}

glm::mat4 uprightTransform(glm::vec3 position, float yaw, float scale)
{
    return composeTransform(position, {0, glm::degrees(yaw), 0}, glm::vec3(scale));
}

std::optional<float> intersect(const Ray& ray, const Triangle& triangle)
{
    const glm::vec3 edge1 = triangle[1] - triangle[0];
    const glm::vec3 edge2 = triangle[2] - triangle[0];
    const glm::vec3 across = glm::cross(ray.direction, edge2);
    const float determinant = glm::dot(edge1, across);
    if (determinant == 0)
        return std::nullopt;
    const glm::vec3 offset = ray.origin - triangle[0];
    const glm::vec3 along = glm::cross(offset, edge1);
    const float u = glm::dot(offset, across) / determinant;
    const float v = glm::dot(ray.direction, along) / determinant;
    const float distance = glm::dot(edge2, along) / determinant;
    // Keeps a ray from slipping between two triangles that share an edge.
    constexpr float slack = 1e-4F;
    if (u < -slack || v < -slack || u + v > 1 + slack || distance < 0)
        return std::nullopt;
    return distance;
}

} // namespace skerry
