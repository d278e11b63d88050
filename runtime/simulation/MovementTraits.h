#pragma once

#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"
#include "runtime/physics/CharacterBody.h"

namespace skerry {

enum class Profile : uint8_t { Adventure, Arcade, Realistic };

/// How a character moves.
struct MovementTraits {
    Profile profile = Profile::Adventure;
    float speed = 3.6F;
    float sprintSpeed = 8.5F;
    float jumpHeight = 1.2F;
    float crouchPace = 0.45F;
    float aimPace = 0.6F;
    float crouchHeight = 0.65F;
    float acceleration = 45;
    float airAcceleration = 16;
    float turnTime = 0.1F;
    float deadZone = 0.1F;
    float coyoteTime = 0.1F;
    float jumpBuffer = 0.12F;
    float fallAcceleration = gravity;
    float groundProbe = BodyLimits().groundProbe;
    float groundedFall = BodyLimits().groundedFall;
    float highestStep = stepHeight;
    float steepestSlope = steepestSlopeDegrees;

    BodyLimits limits() const { return {fallAcceleration, groundProbe, groundedFall, highestStep, steepestSlope}; }

    /// The level distance that a jump at `runSpeed` covers until it comes down to `rise` above where it began. Nothing
    /// if it never gets that high.
    std::optional<float> jumpReach(float runSpeed, float rise) const;

    void applyProfilePreset();

    template <typename T>
    static PropertyTable<T> addTo(PropertyTable<T> table)
    {
        return table.group(Text::tr("Movement"))
            .choice("profile", &T::profile, {"adventure", "arcade", "realistic"}, Text::tr("Sets the defaults below."))
            .number("speed", &T::speed, {0, 30, "m/s"}, Text::tr("Running. Wandering goes at 40% of it."))
            .number("sprint_speed", &T::sprintSpeed, {0, 30, "m/s"}, Text::tr("While the player holds sprint."))
            .number("jump_height", &T::jumpHeight, {0, 10, "m"}, Text::tr("How high a jump lifts the feet."))
            .number("crouch_pace", &T::crouchPace, {0, 1},
                    Text::tr("The share of the speed that is left when crouched."))
            .number("aim_pace", &T::aimPace, {0, 1}, Text::tr("The share of the speed that is left when aiming."))
            .number("crouch_height", &T::crouchHeight, {0.45F, 1}, Text::tr("As a share of the height."))
            .number("acceleration", &T::acceleration, {0.5F, 500, "m/s²"},
                    Text::tr("On the ground; less is more inertia."))
            .number("air_acceleration", &T::airAcceleration, {0, 500, "m/s²"}, Text::tr("Steering in the air."))
            .number("turn_time", &T::turnTime, {0.01F, 2, "s"}, Text::tr("Of the critically damped turn of the body."))
            .number("dead_zone", &T::deadZone, {0, 0.9F}, Text::tr("Less input than this is ignored."))
            .number("coyote_time", &T::coyoteTime, {0, 1, "s"}, Text::tr("A jump still works this long after an edge."))
            .number("jump_buffer", &T::jumpBuffer, {0, 1, "s"},
                    Text::tr("A jump this long before landing still counts."))
            .number("gravity", &T::fallAcceleration, {0.5F, 100, "m/s²"}, Text::tr("On this character."))
            .number("ground_probe", &T::groundProbe, {0.05F, 2, "m"},
                    Text::tr("How far down the feet follow the ground."))
            .number("grounded_fall", &T::groundedFall, {0, 20, "m/s"},
                    Text::tr("The constant speed that holds it to the ground, and that it leaves an edge with."))
            .number("step_height", &T::highestStep, {0, 3, "m"}, Text::tr("The highest step that it walks up."))
            .number("slope_limit", &T::steepestSlope, {0, 85, "°"}, Text::tr("The steepest slope that it stands on."));
    }
};

} // namespace skerry
