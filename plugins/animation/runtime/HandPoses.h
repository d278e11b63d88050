#pragma once

#include "plugins/animation/runtime/Acting.h"

// Where the hands are in first person. The viewer's space has +Z ahead, +Y up and +X to the left.

namespace skerry {

struct Carriage {
    glm::vec3 position{}; ///< Of the hand that holds the weapon.
    glm::vec3 degrees{};  ///< The weapon's pitch upward, its yaw to the left, and its roll.
    glm::vec3 freeHand{}; ///< Where the other hand is, while it is not on the weapon.

    Carriage operator*(float factor) const { return {position * factor, degrees * factor, freeHand * factor}; }
    Carriage operator+(const Carriage& other) const
    {
        return {position + other.position, degrees + other.degrees, freeHand + other.freeHand};
    }
};

enum class Bearing : uint8_t { Ready, Aiming, Sprinting };

Carriage carriageFor(Hold hold, Bearing bearing);

/// What the steps add to that: a sway, or for one hand's weapon at a sprint, pumping arms.
Carriage swayOf(Hold hold, const Acting& acting, float sprint);

/// What the deed of the arms adds. `cue` is the share of it at which it hits or releases.
Carriage flourishOf(Hold hold, ClipTime arms, float cue);

} // namespace skerry
