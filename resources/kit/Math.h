#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <cmath>
#include <numbers>

namespace skerry::kit {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Quat = glm::quat;

constexpr float pi = std::numbers::pi_v<float>;
constexpr float tau = 2 * pi;

constexpr float ratio(int part, int whole)
{
    return static_cast<float>(part) / static_cast<float>(whole);
}

// A sine whose period is 1.
inline float wave(float turns)
{
    return std::sin(tau * turns);
}

// Degrees about Z, then X, then Y: a limb is spread, then swung, then turned.
inline Quat rotation(Vec3 degrees)
{
    const Vec3 angle = glm::radians(degrees);
    return glm::angleAxis(angle.y, Vec3(0, 1, 0)) * glm::angleAxis(angle.x, Vec3(1, 0, 0)) *
           glm::angleAxis(angle.z, Vec3(0, 0, 1));
}

} // namespace skerry::kit
