#include "resources/kit/Clips.h"

#include <algorithm>

namespace skerry::kit {

namespace {

struct Gait {
    float seconds; // for two steps
    float speed;   // metres a second
    float contact; // the share of the cycle that a foot spends on the ground
    float lift;    // of the foot
    float crouch;
    float bounce; // positive when the body is highest between steps
    float lean;
    float armSwing;
    float elbow;
    float cloth;
};

// The engine expects these strides (seconds times speed) of a character 1.8 m tall.
constexpr Gait walkGait{0.62, 1.8, 0.5, 0.11, 0.05, -0.025, 3, 28, 8, 16};
constexpr Gait runGait{0.52, 5.5, 0.22, 0.3, 0.045, 0.04, 14, 52, 45, 50};
constexpr Gait sprintGait{0.44, 8.5, 0.17, 0.36, 0.07, 0.04, 30, 72, 58, 62};
constexpr Gait backGait{0.5, -3.2, 0.32, 0.14, 0.07, 0.02, -5, -22, 35, 4};
constexpr Gait strafeGait{0.5, 3.6, 0.3, 0.18, 0.07, 0.025, 4, 16, 38, 24};
constexpr Gait sneakGait{0.62, 1.5, 0.52, 0.08, 0, -0.012, 4, 14, 0, 6};

Pose idlePose(Pose pose, float time)
{
    const float breath = wave(time);
    const float late = wave(time - 0.15F);
    pose.shift.y -= 0.012F * (1 + breath);
    pose.chest.x += 2 * breath;
    pose.head += Vec3(2 * late, 5 * wave(time + 0.25F), 0);
    pose.cloth += Vec3(4 + 3 * late, 0, 4 * wave(2 * time));
    for (ArmPose* arm : {&pose.leftArm, &pose.rightArm}) {
        arm->shoulder.z += 2 * late;
        arm->elbow += 4 * late;
    }
    return pose;
}

// The foot lands at phase 0, then moves back exactly as fast as the ground does.
FootPose stride(const Gait& gait, float phase)
{
    const float reach = gait.speed * gait.seconds * gait.contact / 2;
    if (phase < gait.contact)
        return {{0, 0, reach * (1 - 2 * phase / gait.contact)}};
    const float swing = (phase - gait.contact) / (1 - gait.contact);
    const float overshoot = std::copysign(0.45F, gait.speed) * gait.lift * wave(swing);
    const float height = gait.lift * std::sin(pi * swing) * (1.25F - 0.6F * swing);
    return {{0, height, -reach * std::cos(pi * swing) - overshoot}, std::min(300 * height, 70.0F) * (1 - 1.4F * swing)};
}

Pose gaitPose(Pose pose, const Gait& gait, float time)
{
    const float leftForward = wave(time + 0.3F);
    const float rise = -wave(2 * time - gait.contact + 0.25F);
    pose.shift.y = std::min(pose.shift.y, -gait.crouch) + gait.bounce * rise;
    pose.hips += Vec3(gait.lean / 2, -7 * leftForward, 0);
    pose.chest += Vec3(gait.lean / 2, 16 * leftForward, 2 * wave(time));
    pose.head += Vec3(2 * rise - 0.7F * gait.lean, -7 * leftForward, 0);
    pose.cloth += Vec3(gait.cloth * (1 + 0.22F * wave(2 * time + 0.2F)), 0, 9 * wave(time));
    pose.leftArm.shoulder.x += gait.armSwing * leftForward;
    pose.leftArm.elbow += gait.elbow;
    // The weapon arm swings less, and keeps its point away from the face.
    pose.rightArm.shoulder.x -= 0.65F * gait.armSwing * leftForward;
    pose.rightArm.elbow += 0.6F * gait.elbow;
    pose.rightArm.wrist += 0.5F * gait.elbow;
    pose.leftFoot = stride(gait, glm::fract(time));
    pose.rightFoot = stride(gait, glm::fract(time + 0.5F));
    return pose;
}

// The hips turn most of the way to where the feet go, and the chest turns back. `side` is 1 for the left.
Pose strafePose(const Pose& rest, const Rig& rig, float side, float time)
{
    constexpr float hipsTurn = 58;
    Pose pose = gaitPose(rest, strafeGait, time);
    pose.hips.y += side * hipsTurn;
    pose.chest.y -= side * 0.8F * hipsTurn;
    pose.head.y -= side * 0.2F * hipsTurn;
    pose.cloth.z -= side * 18;
    const float width = rig.build.hipWidth;
    for (const auto& [foot, own] : {std::pair(&pose.leftFoot, 1.0F), std::pair(&pose.rightFoot, -1.0F)}) {
        foot->offset = {own * side * foot->offset.z - 0.5F * width, foot->offset.y, -own * side * 0.85F * width};
        foot->turn = own * side * hipsTurn;
    }
    return pose;
}

Pose crouched(Pose pose)
{
    const float bow = 24 - pose.chest.x;
    pose.shift = {0, -0.29, -0.1};
    pose.hips.x += 22;
    pose.chest.x += bow;
    pose.head.x -= 14 + bow;
    pose.cloth.x -= 10;
    pose.leftArm = {{-42, 0, pose.leftArm.shoulder.z + 14}, 62, 0};
    pose.rightArm = {{-38, 12, pose.rightArm.shoulder.z + 14}, 55, 20};
    pose.leftFoot = {{0.06, 0, 0.09}, 0, 10};
    pose.rightFoot = {{0.06, 0, -0.09}, 0, 10};
    return pose;
}

Pose jumpPose(const Pose& rest, float time)
{
    Pose stretched = rest;
    stretched.chest.x -= 8;
    stretched.head.x -= 8;
    stretched.leftArm = {{-70, 0, 30}, 30, 0};
    stretched.rightArm = {{25, 0, 35}, 30, 15};
    stretched.leftFoot = {{0, 0.14, 0.1}, 30};
    stretched.rightFoot = {{0, 0.02, -0.1}, 60};

    Pose tucked = rest;
    tucked.cloth.x = 25;
    tucked.leftArm = {{-25, 0, 62}, 35, 0};
    tucked.rightArm = {{10, 0, 55}, 35, 15};
    tucked.leftFoot = {{0.03, 0.28, 0.17}, 15};
    tucked.rightFoot = {{0.03, 0.16, -0.2}, 55};
    return between({{0, stretched}, {1, tucked}}, time);
}

Pose fallPose(Pose pose, float time)
{
    const float sway = wave(time);
    pose.head.x += 8;
    pose.cloth = {95 + 12 * wave(2 * time), 0, 8 * sway};
    pose.leftArm = {{12 * wave(time + 0.25F), 0, 88 + 10 * sway}, 25, 0};
    pose.rightArm = {{-12 * wave(time + 0.25F), 0, 78 - 10 * sway}, 30, 15};
    pose.leftFoot = {{0.05, 0.14F + 0.05F * sway, 0.1}, 20};
    pose.rightFoot = {{0.05, 0.09F - 0.05F * sway, -0.1}, 35};
    return pose;
}

Pose landPose(const Pose& rest, float time)
{
    Pose squashed = rest;
    squashed.shift = {0, -0.2, -0.05};
    squashed.hips.x += 14;
    squashed.chest.x += 10;
    squashed.head.x -= 8;
    squashed.cloth.x = 30;
    squashed.leftArm = {{-25, 0, 42}, 35, 0};
    squashed.rightArm = {{-20, 10, 42}, 35, 10};
    return between({{0, rest}, {0.25, squashed}, {1, rest}}, time);
}

} // namespace

std::vector<Move> travelMoves(const Rig& rig)
{
    const Pose rest = stance(rig.build);
    const auto gaitMove = [](const char* name, const Pose& pose, const Gait& gait) {
        return Move{name, gait.seconds, [=](float time) { return gaitPose(pose, gait, time); }};
    };
    return {{"idle", 2.4, [=](float time) { return idlePose(rest, time); }},
            gaitMove("walk", rest, walkGait),
            gaitMove("run", rest, runGait),
            gaitMove("sprint", rest, sprintGait),
            gaitMove("back", rest, backGait),
            {"strafe_left", strafeGait.seconds, [=](float time) { return strafePose(rest, rig, 1, time); }},
            {"strafe_right", strafeGait.seconds, [=](float time) { return strafePose(rest, rig, -1, time); }},
            {"crouch", 2.4, [=](float time) { return idlePose(crouched(rest), time); }},
            gaitMove("sneak", crouched(rest), sneakGait),
            {"jump", 0.4, [=](float time) { return jumpPose(rest, time); }},
            {"fall", 0.7, [=](float time) { return fallPose(rest, time); }},
            {"land", 0.3, [=](float time) { return landPose(rest, time); }}};
}

} // namespace skerry::kit
