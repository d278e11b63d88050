#pragma once

#include "runtime/physics/CollisionWorld.h"

namespace skerry {

inline constexpr float gravity = 9.81F;

/// What every character can climb. The navmesh is baked for the same limits by default.
inline constexpr float stepHeight = 0.4F;
inline constexpr float steepestSlopeDegrees = 48;

/// A capsule that walks, falls and slides by sweeps.
struct CharacterBody {
    Capsule shape;
    glm::vec3 position{}; ///< The feet.
    glm::vec3 velocity{};
    bool isGrounded = false;

    /// Leaves the ground at the speed that reaches `height`.
    void jump(float height);

    /// Applies gravity and moves by the velocity for `seconds`.
    void move(const CollisionWorld& world, float seconds);

    void fields(auto& archive) { archive(shape, position, velocity, isGrounded); }
};

} // namespace skerry
