#include "runtime/simulation/MovementTraits.h"

namespace skerry {

std::optional<float> MovementTraits::jumpReach(float runSpeed, float rise) const
{
    if (rise > jumpHeight)
        return std::nullopt;
    return runSpeed *
           (std::sqrt(2 * jumpHeight / fallAcceleration) + std::sqrt(2 * (jumpHeight - rise) / fallAcceleration));
}

void MovementTraits::applyProfilePreset()
{
    if (profile == Profile::Arcade) {
        speed = 12;
        sprintSpeed = 16;
        jumpHeight = 3;
        acceleration = 110;
        airAcceleration = 45;
    } else if (profile == Profile::Realistic) {
        speed = 3;
        sprintSpeed = 6;
        jumpHeight = 0.55F;
        acceleration = 9;
        airAcceleration = 1;
    }
}

} // namespace skerry
