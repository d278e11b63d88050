#include "runtime/draw/Camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace skerry {

Camera Camera::lookingAt(glm::vec3 from, glm::vec3 target)
{
    const glm::vec3 direction = target - from;
    return {from, yawOf(direction), std::atan2(direction.y, glm::length(flattened(direction)))};
}

glm::mat4 Camera::viewProjection(float aspect) const
{
    const glm::mat4 turn = glm::transpose(glm::mat3(right(), above(), -forward()));
    const float half = parallelDistance * std::tan(fieldOfView / 2);
    const glm::mat4 projection =
        parallelDistance > 0 ? glm::ortho(-half * aspect, half * aspect, -half, half, -farPlane / 2, farPlane / 2)
                             : glm::perspective(fieldOfView, aspect, nearPlane, farPlane);
    return projection * glm::translate(turn, -position);
}

Ray Camera::rayThrough(glm::vec2 pixel, glm::vec2 size) const
{
    const glm::vec2 offset = (pixel * 2.0F - size) / size.y * std::tan(fieldOfView / 2);
    const glm::vec3 aside = right() * offset.x - above() * offset.y;
    if (parallelDistance > 0)
        return {position + aside * parallelDistance - forward() * (farPlane / 2), forward()};
    return {position, glm::normalize(forward() + aside)};
}

std::optional<glm::vec2> Camera::project(glm::vec3 point, glm::vec2 size) const
{
    const glm::vec4 clip = viewProjection(size.x / size.y) * glm::vec4(point, 1);
    if (clip.w < nearPlane)
        return std::nullopt;
    return (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) * size * 0.5F;
}

Frustum::Frustum(const glm::mat4& viewProjection)
{
    const glm::mat4 rows = glm::transpose(viewProjection);
    for (int axis = 0; axis < 3; ++axis) {
        m_planes[2 * axis] = rows[3] + rows[axis];
        m_planes[2 * axis + 1] = rows[3] - rows[axis];
    }
}

bool Frustum::touches(const Bounds& bounds, glm::vec3 sweep) const
{
    return std::ranges::all_of(m_planes, [&](const glm::vec4& plane) {
        const glm::vec3 normal(plane);
        const glm::vec3 farthest = glm::mix(bounds.min, bounds.max, glm::greaterThan(normal, glm::vec3(0)));
        return glm::dot(normal, farthest) + std::max(0.0F, glm::dot(normal, sweep)) + plane.w >= 0;
    });
}

} // namespace skerry
