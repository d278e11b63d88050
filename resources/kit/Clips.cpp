#include "resources/kit/Clips.h"

#include "resources/kit/Pose.h"

namespace skerry::kit {
namespace {

constexpr int stepsPerClip = 30;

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

constexpr Gait walkGait{0.6, 1.8, 0.5, 0.11, 0.05, -0.025, 3, 28, 8, 16};
constexpr Gait runGait{0.52, 5.5, 0.22, 0.3, 0.045, 0.04, 14, 52, 45, 50};

struct KeyPose {
    float time; // 0..1
    Pose pose;
};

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
    const float overshoot = 0.45F * gait.lift * wave(swing);
    const float height = gait.lift * std::sin(pi * swing) * (1.25F - 0.6F * swing);
    return {{0, height, -reach * std::cos(pi * swing) - overshoot}, 300 * height * (1 - 1.4F * swing)};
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

Pose jumpPose(Pose pose, float time)
{
    const float sway = wave(time);
    pose.head.x -= 6;
    pose.cloth = {62 + 10 * wave(2 * time), 0, 8 * sway};
    pose.leftArm = {{10, 0, 68 + 7 * sway}, 30, 0};
    pose.rightArm = {{-15, 0, 58 + 7 * sway}, 35, 15};
    pose.leftFoot = {{0.03, 0.24F + 0.02F * sway, 0.16}, 15};
    pose.rightFoot = {{0.03, 0.13F - 0.02F * sway, -0.2}, 55};
    return pose;
}

Pose strikePose(const Pose& rest, float time)
{
    Pose raised = rest;
    raised.shift += Vec3(0, -0.02, -0.05);
    raised.hips = {-4, -14, 0};
    raised.chest += Vec3(-12, -24, -6);
    raised.head += Vec3(10, 28, 0);
    raised.leftArm = {{-50, 0, 30}, 45, 0};
    raised.rightArm = {{-150, 0, 48}, 35, 5};
    raised.leftFoot.offset += Vec3(0, 0.08, 0.1);

    Pose landed = rest;
    landed.shift += Vec3(0, -0.09, 0.1);
    landed.hips = {8, 12, 0};
    landed.chest += Vec3(12, 20, 0);
    landed.head += Vec3(-12, -24, 0);
    landed.cloth = {35, 0, 0};
    landed.leftArm = {{35, 0, 38}, 50, 0};
    landed.rightArm = {{-82 - rest.chest.x, 0, 14}, 8, 68};
    landed.leftFoot.offset.z = 0.28;

    Pose followed = landed;
    followed.chest += Vec3(4, 8, 0);
    followed.cloth.x = 15;
    followed.rightArm.shoulder += Vec3(14, 6, 0);
    return between({{0, rest}, {0.25, raised}, {0.4, landed}, {0.58, followed}, {1, rest}}, time);
}

Pose flinch(Pose pose)
{
    pose.shift += Vec3(0, -0.04, -0.09);
    pose.hips.x -= 8;
    pose.chest += Vec3(-16, 8, 0);
    pose.head += Vec3(-12, 0, 7);
    pose.cloth.x = 28;
    pose.leftArm = {{-35, 0, 45}, 50, 0};
    pose.rightArm = {{-25, 0, 45}, 45, 20};
    return pose;
}

Pose hurtPose(const Pose& rest, float time)
{
    return between({{0, rest}, {0.3, flinch(rest)}, {1, rest}}, time);
}

Pose diePose(const Pose& rest, float time)
{
    Pose reeling = flinch(rest);
    reeling.shift = {0, -0.1, -0.08};
    reeling.hips.x = -22;
    reeling.cloth.x = 0;
    reeling.leftFoot = {{0.03, 0.16, 0.28}, -30};

    const Pose lying{.shift = {0, -0.46, -0.1},
                     .hips = {-84, 0, 0},
                     .head = {0, 28, 0},
                     .cloth = {-8, 0, 0},
                     .leftArm = {{12, 0, 62}, 14, 0},
                     .rightArm = {{12, 0, 55}, 6, 72},
                     .leftFoot = {{0.12, 0, 0.39}, -70},
                     .rightFoot = {{0.08, 0, 0.36}, -60}};
    Pose bounced = lying;
    bounced.shift.y += 0.06F;
    bounced.head = {14, 10, 0};
    bounced.leftFoot.offset.y = 0.26;
    bounced.rightFoot.offset.y = 0.16;
    return between({{0, rest}, {0.14, flinch(rest)}, {0.32, reeling}, {0.6, lying}, {0.73, bounced}, {0.9, lying}},
                   time);
}

} // namespace

std::vector<Clip> makeClips(const Rig& rig)
{
    const Pose rest = stance(rig.build);
    const auto clip = [&](const char* name, float seconds, auto poseAt) {
        Clip sampled{name, seconds, {}};
        for (int step = 0; step <= stepsPerClip; ++step)
            sampled.frames.push_back(solve(poseAt(rest, ratio(step, stepsPerClip)), rig));
        return sampled;
    };
    const auto gaitClip = [&](const char* name, const Gait& gait) {
        return clip(name, gait.seconds, [&](const Pose& pose, float time) { return gaitPose(pose, gait, time); });
    };
    return {clip("idle", 2.4, idlePose), gaitClip("walk", walkGait),      gaitClip("run", runGait),
            clip("jump", 0.8, jumpPose), clip("strike", 0.6, strikePose), clip("hurt", 0.3, hurtPose),
            clip("die", 1, diePose)};
}

} // namespace skerry::kit
