#pragma once

#include "runtime/core/Bytes.h"

#include <glm/glm.hpp>

#include <array>
#include <limits>
#include <numbers>
#include <optional>

// Metres, Y up. Forward is -Z, and a positive yaw turns left.

namespace skerry {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr glm::vec3 up{0, 1, 0};

/// Counter-clockwise from the front.
using Triangle = std::array<glm::vec3, 3>;

struct Ray {
    glm::vec3 origin{};
    glm::vec3 direction{0, 0, -1}; ///< Of unit length.

    glm::vec3 at(float distance) const { return origin + direction * distance; }
};

/// An axis-aligned box, empty until something is added.
struct Bounds {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    bool isEmpty() const { return min.x > max.x; }
    glm::vec3 center() const { return (min + max) * 0.5F; }
    glm::vec3 size() const { return isEmpty() ? glm::vec3(0) : max - min; }
    Bounds grown(float margin) const { return {min - margin, max + margin}; }
    Bounds transformed(const glm::mat4& matrix) const;
    float distanceTo(glm::vec3 point) const { return glm::distance(point, glm::clamp(point, min, max)); }

    void add(glm::vec3 point) { add(Bounds{point, point}); }
    void add(const Bounds& other)
    {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    bool overlaps(const Bounds& other) const
    {
        return glm::all(glm::lessThanEqual(min, other.max)) && glm::all(glm::lessThanEqual(other.min, max));
    }

    /// The distances at which a ray enters (0 from inside) and leaves.
    std::optional<std::pair<float, float>> span(const Ray& ray) const;

    void fields(auto& archive) { archive(min, max); }
};

inline glm::vec3 transformPoint(const glm::mat4& matrix, glm::vec3 point)
{
    return matrix * glm::vec4(point, 1);
}

inline glm::vec3 flattened(glm::vec3 vector)
{
    return {vector.x, 0, vector.z};
}

/// Zero for a vector too short to have a direction.
glm::vec3 directionOf(glm::vec3 vector);

/// Angles are in radians; a positive pitch looks up.
glm::vec3 forwardOf(float yaw, float pitch = 0);
float yawOf(glm::vec3 direction);

/// The same angle in [-pi, pi].
float wrapAngle(float angle);

/// Scales, then rotates about Y, X and Z as seen from the object (yaw, pitch, roll), then moves.
glm::mat4 composeTransform(glm::vec3 position, glm::vec3 rotationDegrees, glm::vec3 scale);

/// Places something that only turns about the vertical.
glm::mat4 uprightTransform(glm::vec3 position, float yaw, float scale = 1);

/// The distance to either side of a triangle.
std::optional<float> intersect(const Ray& ray, const Triangle& triangle);

} // namespace skerry
