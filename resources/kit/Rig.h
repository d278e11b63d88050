#pragma once

#include "resources/kit/Math.h"

#include <array>
#include <cstdint>

namespace skerry::kit {

// Parents come before their children. Characters face +Z, so their left is +X.
enum Joint : std::uint8_t {
    Hips,
    Chest,
    Head,
    Cloth, // carries a scarf or a cape
    LeftArm,
    LeftForearm,
    LeftHand,
    LeftThigh,
    LeftShin,
    LeftFoot,
    RightArm,
    RightForearm,
    RightHand,
    RightThigh,
    RightShin,
    RightFoot,
    Weapon, // its own, which the engine hides while it holds another
    JointCount
};

constexpr int limbJointCount = RightArm - LeftArm;

// The same joint on the other side of the body.
constexpr Joint opposite(Joint joint)
{
    if (joint < LeftArm || joint > RightFoot)
        return joint;
    return static_cast<Joint>(joint < RightArm ? joint + limbJointCount : joint - limbJointCount);
}

// How one character's frame and posture differ from another's. Metres and degrees.
struct Build {
    Vec3 shoulder{0.23, 1.07, 0};
    Vec3 neck{0, 1.16, 0};
    Vec3 cloth{0, 1.14, -0.16};
    float armLength = 0.4;
    float hipWidth = 0.11; // from the middle to a leg
    float armSpread = 13;
    float hunch = 0;
    float clothLift = 1; // less for a heavy cape
    bool armed = true;   // a weapon is swung from the wrist, and a claw is not
};

struct Bone {
    const char* name = "";
    Joint parent = JointCount; // JointCount for the root
    Vec3 position{};           // in model space; no bone is rotated at rest, and limbs hang straight down
};

// From the wrist down to the middle of the fist.
constexpr float wristToGrip = 0.06;

struct Rig {
    explicit Rig(const Build& proportions = {});

    Vec3 at(Joint joint) const { return bones[joint].position; }
    Vec3 offset(Joint joint) const { return joint == Hips ? at(joint) : at(joint) - at(bones[joint].parent); }

    Build build;
    std::array<Bone, JointCount> bones;
};

} // namespace skerry::kit
