#include "resources/kit/Pose.h"

#include <algorithm>

namespace skerry::kit {
namespace {

// `left` names the joint, and `side` is 1 for the left and -1 for the right.
Joint sided(Joint left, float side)
{
    return side > 0 ? left : opposite(left);
}

void solveArm(Frame& frame, const ArmPose& arm, float side)
{
    frame.rotations[sided(LeftArm, side)] = rotation(arm.shoulder * Vec3(1, side, side));
    frame.rotations[sided(LeftForearm, side)] = rotation({-arm.elbow, 0, 0});
    frame.rotations[sided(LeftHand, side)] = rotation({arm.wrist, 0, 0});
}

void solveLeg(Frame& frame, const Rig& rig, const FootPose& foot, float side)
{
    const Joint thigh = sided(LeftThigh, side);
    const Joint shin = sided(LeftShin, side);
    const Joint ankle = sided(LeftFoot, side);
    const Quat hips = frame.rotations[Hips];
    const Vec3 target = rig.at(ankle) + foot.offset * Vec3(side, 1, 1);
    const Vec3 reach = glm::inverse(hips) * (target - rig.at(Hips) - frame.shifts[Hips]) - rig.offset(thigh);

    // Thigh and shin are equally long, so they make an isosceles triangle with the reach.
    const float distance = glm::length(reach);
    const float bend = glm::degrees(std::acos(std::min(distance / glm::distance(rig.at(thigh), rig.at(ankle)), 1.0F)));
    const Vec3 aim = glm::degrees(Vec3(std::atan2(-reach.z, -reach.y), 0, std::asin(reach.x / distance)));
    frame.rotations[thigh] = rotation(aim) * rotation({-bend, 0, 0});
    frame.rotations[shin] = rotation({2 * bend, 0, 0});
    frame.rotations[ankle] = glm::inverse(hips * frame.rotations[thigh] * frame.rotations[shin]) *
                             rotation({foot.pitch, (6 + foot.turn) * side, 0});
}

// `target` is from the shoulder, in the chest's axes, and written as for the left arm. The elbow goes down and out.
ArmPose armReaching(Vec3 target, float armLength)
{
    const float upper = armLength / 2;
    const float lower = upper + wristToGrip;
    const float distance = std::clamp(glm::length(target), 0.1F, upper + lower - 0.005F);
    const Vec3 toward = glm::normalize(target);
    const Vec3 hinge = glm::normalize(glm::cross(toward, Vec3(0.7, -1, -0.4)));
    const float along = (upper * upper - lower * lower + distance * distance) / (2 * distance);
    const Vec3 elbow = toward * along + glm::cross(hinge, toward) * std::sqrt(upper * upper - along * along);
    const Vec3 y = -elbow / upper;
    const Vec3 z = glm::cross(hinge, y);
    const float bend = std::acos(glm::dot(-y, glm::normalize(toward * distance - elbow)));
    // The inverse of rotation(), for the axes hinge, y and z.
    return {glm::degrees(Vec3(std::asin(-z.y), std::atan2(z.x, z.z), std::atan2(hinge.y, y.y))), glm::degrees(bend), 0};
}

Pose blend(const Pose& from, const Pose& to, float amount)
{
    const auto mix = [amount](auto a, auto b) { return glm::mix(a, b, amount); };
    const auto arm = [&](const ArmPose& a, const ArmPose& b) {
        return ArmPose{mix(a.shoulder, b.shoulder), mix(a.elbow, b.elbow), mix(a.wrist, b.wrist)};
    };
    const auto foot = [&](const FootPose& a, const FootPose& b) {
        return FootPose{mix(a.offset, b.offset), mix(a.pitch, b.pitch), mix(a.turn, b.turn)};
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

} // namespace

Pose between(const std::vector<KeyPose>& keys, float time)
{
    std::size_t next = 1;
    while (next + 1 < keys.size() && keys[next].time < time)
        ++next;
    const KeyPose& from = keys[next - 1];
    return blend(from.pose, keys[next].pose, glm::smoothstep(from.time, keys[next].time, time));
}

Pose stance(const Build& build)
{
    const ArmPose arm{{4 - 1.6F * build.hunch, 0, build.armSpread}, 24 + build.hunch, 0};
    return {.shift = {0, -0.006F - 0.003F * build.hunch, 0},
            .chest = {build.hunch, 0, 0},
            .head = {-build.hunch, 0, 0},
            .leftArm = arm,
            .rightArm = {arm.shoulder + Vec3(0, build.armed ? 22 : 0, 0), arm.elbow + 14, 0},
            .leftFoot = {{0.025, 0, 0.02}},
            .rightFoot = {{0.025, 0, -0.02}}};
}

Pose reaching(Pose pose, const Rig& rig, std::optional<Vec3> left, std::optional<Vec3> right)
{
    const Quat toChest = glm::inverse(rotation(pose.hips) * rotation(pose.chest));
    const Vec3 shoulder(rig.build.shoulder.x, 0, 0);
    if (left)
        pose.leftArm = armReaching(toChest * *left - shoulder, rig.build.armLength);
    if (right)
        pose.rightArm = armReaching(toChest * *right * Vec3(-1, 1, 1) - shoulder, rig.build.armLength);
    return pose;
}

Frame solve(const Pose& pose, const Rig& rig)
{
    Frame frame;
    frame.shifts[Hips] = pose.shift;
    frame.rotations[Hips] = rotation(pose.hips);
    frame.rotations[Chest] = rotation(pose.chest);
    frame.rotations[Head] = rotation(pose.head);
    frame.rotations[Cloth] = rotation(pose.cloth * rig.build.clothLift);
    solveArm(frame, pose.leftArm, 1);
    solveArm(frame, pose.rightArm, -1);
    solveLeg(frame, rig, pose.leftFoot, 1);
    solveLeg(frame, rig, pose.rightFoot, -1);
    return frame;
}

} // namespace skerry::kit
