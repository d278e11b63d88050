#pragma once

#include "resources/kit/Model.h"

#include <optional>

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
    float turn = 0;  // toes out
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

struct KeyPose {
    float time; // 0..1
    Pose pose;
};

// Eases from each key to the next.
Pose between(const std::vector<KeyPose>& keys, float time);

// How a character stands; every clip starts from this.
Pose stance(const Build& build);

// Bends the arms of `pose` to put its fists at these points, which are measured from between the shoulders, along the
// model's axes. Points out of reach are pointed at.
Pose reaching(Pose pose, const Rig& rig, std::optional<Vec3> left, std::optional<Vec3> right);
Frame solve(const Pose& pose, const Rig& rig);

} // namespace skerry::kit
