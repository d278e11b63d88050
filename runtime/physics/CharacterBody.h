#pragma once

#include "runtime/physics/CollisionWorld.h"

namespace skerry {

inline constexpr float gravity = 9.81F;

/// What every character can climb. The navmesh is baked for the same limits by default.
inline constexpr float stepHeight = 0.4F;
inline constexpr float steepestSlopeDegrees = 48;

struct BodyLimits {
    float fallAcceleration = gravity;
    float groundProbe = 0.4F; ///< How far down the feet follow the ground before the body counts as falling.
    float groundedFall = 2;   ///< The downward speed of a body on the ground, which never builds up.
    float highestStep = stepHeight;
    float steepestSlope = steepestSlopeDegrees;
};

/// A capsule that walks, falls and slides by sweeps.
struct CharacterBody {
    Capsule shape;
    glm::vec3 position{}; ///< The feet.
    glm::vec3 velocity{};
    bool isGrounded = false;
    glm::vec3 drift{}; ///< The level velocity of the platform that it last stood on, which it keeps in the air.

    /// Leaves the ground at the speed that reaches `height`.
    void jump(float height, const BodyLimits& limits = {});

    /// Goes along with a platform, applies gravity and moves by the velocity for `seconds`.
    void move(const CollisionWorld& world, float seconds, const BodyLimits& limits = {});

    void fields(auto& archive) { archive(shape, position, velocity, isGrounded, drift); }
};

} // namespace skerry
