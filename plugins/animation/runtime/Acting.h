#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// How the weapon in use is held.
enum class Hold : uint8_t { Nothing, Blade, Pistol, Rifle, Bow, Thrown };

/// What a body is doing. Directions are in the puppet's space.
struct Acting {
    ClipTime legs{};
    float stride = 1; ///< Under 1, a gait's steps shrink toward standing still.
    float veer = 0;   ///< Radians to the left, from the way that the gait goes to the way that the body does.
    std::optional<ClipTime> arms{}; ///< The upper body's own layer.
    Hold hold = Hold::Nothing;
    std::optional<glm::vec3> aim{};
    std::optional<glm::vec3> gaze{};
};

/// Nothing for no weapon, and for one that has no model.
Hold holdOf(const Weapon* weapon);

/// The action that shows a deed, which must not be None.
Motion motionOf(DeedKind deed, const Weapon* weapon);

/// All but the gaze. `blend` runs from the previous tick (0) to the latest (1).
Acting actingOf(const World& world, const Actor& actor, float blend);

/// From the level's axes to those of the actor's puppet.
glm::vec3 toPuppetSpace(const Actor& actor, glm::vec3 direction);

} // namespace skerry
