#pragma once

#include "resources/kit/Model.h"

namespace skerry::kit {

// Angles are degrees for rotation(). Both sides are written as the left one, and the right is mirrored.
struct ArmPose {
    Vec3 shoulder{}; // -X swings forward, +Z spreads
    float elbow = 0; // bends forward
    float wrist = 0; // tips what the hand holds downward
};

// Feet are placed and the legs follow, so that they neither slide nor sink.
struct FootPose {
    Vec3 offset{};   // from where it stands at rest
    float pitch = 0; // toes down
};

struct Pose {
    Vec3 shift{}; // of the hips
    Vec3 hips{};  // +X leans forward, +Y turns left
    Vec3 chest{};
    Vec3 head{};
    Vec3 cloth{}; // +X lifts it backward
    ArmPose leftArm{};
    ArmPose rightArm{};
    FootPose leftFoot{};
    FootPose rightFoot{};
};

Pose blend(const Pose& from, const Pose& to, float amount);
Frame solve(const Pose& pose, const Rig& rig);

} // namespace skerry::kit
