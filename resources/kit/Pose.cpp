#include "resources/kit/Pose.h"

#include <algorithm>

namespace skerry::kit {
namespace {

// `left` names the joint, and `side` is 1 for the left and -1 for the right.
Joint sided(Joint left, float side)
{
    return side > 0 ? left : opposite(left);
}

void solveArm(Frame& frame, const Rig& rig, const ArmPose& arm, float side)
{
    frame.rotations[sided(LeftArm, side)] = rotation(arm.shoulder * Vec3(1, side, side));
    frame.rotations[sided(LeftForearm, side)] = rotation({-arm.elbow, 0, 0});
    frame.rotations[sided(LeftHand, side)] = rotation({rig.build.armed ? arm.wrist : 0, 0, 0});
}

void solveLeg(Frame& frame, const Rig& rig, const FootPose& foot, float side)
{
    const Joint thigh = sided(LeftThigh, side);
    const Joint shin = sided(LeftShin, side);
    const Joint ankle = sided(LeftFoot, side);
    const Quat hips = frame.rotations[Hips];
    const Vec3 target = rig.at(ankle) + foot.offset * Vec3(side, 1, 1);
    const Vec3 reach = glm::inverse(hips) * (target - frame.hipsPosition) - rig.offset(thigh);

    // Thigh and shin are equally long, so they make an isosceles triangle with the reach.
    const float distance = glm::length(reach);
    const float bend = glm::degrees(std::acos(std::min(distance / glm::distance(rig.at(thigh), rig.at(ankle)), 1.0F)));
    const Vec3 aim = glm::degrees(Vec3(std::atan2(-reach.z, -reach.y), 0, std::asin(reach.x / distance)));
    frame.rotations[thigh] = rotation(aim) * rotation({-bend, 0, 0});
    frame.rotations[shin] = rotation({2 * bend, 0, 0});
    frame.rotations[ankle] =
        glm::inverse(hips * frame.rotations[thigh] * frame.rotations[shin]) * rotation({foot.pitch, 6 * side, 0});
}

} // namespace

Pose blend(const Pose& from, const Pose& to, float amount)
{
    const auto mix = [amount](auto a, auto b) { return glm::mix(a, b, amount); };
    const auto arm = [&](const ArmPose& a, const ArmPose& b) {
        return ArmPose{mix(a.shoulder, b.shoulder), mix(a.elbow, b.elbow), mix(a.wrist, b.wrist)};
    };
    const auto foot = [&](const FootPose& a, const FootPose& b) {
        return FootPose{mix(a.offset, b.offset), mix(a.pitch, b.pitch)};
    };
    return {.shift = mix(from.shift, to.shift),
            .hips = mix(from.hips, to.hips),
            .chest = mix(from.chest, to.chest),
            .head = mix(from.head, to.head),
            .cloth = mix(from.cloth, to.cloth),
            .leftArm = arm(from.leftArm, to.leftArm),
            .rightArm = arm(from.rightArm, to.rightArm),
            .leftFoot = foot(from.leftFoot, to.leftFoot),
            .rightFoot = foot(from.rightFoot, to.rightFoot)};
}

Frame solve(const Pose& pose, const Rig& rig)
{
    Frame frame;
    frame.hipsPosition = rig.at(Hips) + pose.shift;
    frame.rotations[Hips] = rotation(pose.hips);
    frame.rotations[Chest] = rotation(pose.chest);
    frame.rotations[Head] = rotation(pose.head);
    frame.rotations[Cloth] = rotation(pose.cloth * rig.build.clothLift);
    solveArm(frame, rig, pose.leftArm, 1);
    solveArm(frame, rig, pose.rightArm, -1);
    solveLeg(frame, rig, pose.leftFoot, 1);
    solveLeg(frame, rig, pose.rightFoot, -1);
    return frame;
}

} // namespace skerry::kit
