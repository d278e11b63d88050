#pragma once

#include "runtime/core/Geometry.h"

namespace skerry {

struct Camera {
    glm::vec3 position{};
    float yaw = 0; ///< Radians.
    float pitch = 0;
    float fieldOfView = glm::radians(55.0F); ///< Vertical.

    /// If not 0, the projection is parallel, and everything has the size that it would have at this distance.
    float parallelDistance = 0;

    static constexpr float nearPlane = 0.15F;
    static constexpr float farPlane = 6000;

    static Camera lookingAt(glm::vec3 from, glm::vec3 target);

    glm::vec3 forward() const { return forwardOf(yaw, pitch); }
    glm::vec3 right() const { return forwardOf(yaw - pi / 2); }
    glm::vec3 above() const { return glm::cross(right(), forward()); }

    /// How far away something looks, which is what levels of detail go by.
    float apparentDistance(const Bounds& bounds) const
    {
        return parallelDistance > 0 ? parallelDistance : bounds.distanceTo(position);
    }

    glm::mat4 viewProjection(float aspect) const;

    /// Pixels count from the top left of a picture of the given size.
    Ray rayThrough(glm::vec2 pixel, glm::vec2 size) const;
    std::optional<glm::vec2> project(glm::vec3 point, glm::vec2 size) const;

    bool operator==(const Camera&) const = default;
};

class Frustum {
public:
    explicit Frustum(const glm::mat4& viewProjection);

    /// With a `sweep`, whether they touch anywhere on that way.
    bool touches(const Bounds& bounds, glm::vec3 sweep = {}) const;

private:
    std::array<glm::vec4, 6> m_planes{};
};

} // namespace skerry
