#pragma once

#include "runtime/simulation/Actor.h"

namespace skerry {

/// The way of walking, standing or flying that fits a body's movement. `height` is that of the standing body.
Motion travelMotionOf(const Actor& actor, float height);

struct Stride {
    float reach = 1;           ///< The share of the clip's full step.
    float cyclesPerSecond = 0; ///< Such that the feet do not skate.
};

/// `pace` is in body heights a second.
Stride strideOf(Motion gait, float pace);

/// Radians to the left, from the way that the actor's gait goes to the way that it really moves.
float veerOf(const Actor& actor);

inline float groundSpeedOf(const Actor& actor)
{
    return glm::length(flattened(actor.body.velocity));
}

} // namespace skerry
