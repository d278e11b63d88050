#include "resources/kit/Clips.h"

namespace skerry::kit {

namespace {

using Keys = std::vector<KeyPose>;

// The blow lands at 40%.
Keys strikeKeys(const Pose& rest, bool armed)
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
    landed.rightArm = {{-82 - rest.chest.x, 0, 14}, 8, armed ? 68.0F : 25.0F};
    landed.leftFoot.offset.z = 0.28;

    Pose followed = landed;
    followed.chest += Vec3(4, 8, 0);
    followed.cloth.x = 15;
    followed.rightArm.shoulder += Vec3(14, 6, 0);
    return {{0, rest}, {0.27, raised}, {0.42, landed}, {0.6, followed}, {1, rest}};
}

// The hand opens at 45%.
Keys throwKeys(const Pose& rest)
{
    Pose wound = rest;
    wound.hips = {-4, -22, 0};
    wound.chest += Vec3(-12, -38, 0);
    wound.head += Vec3(8, 52, 0);
    wound.leftArm = {{-80, 35, 10}, 20, 0};
    wound.rightArm = {{-120, 70, 10}, 80, 0};
    wound.leftFoot.offset += Vec3(0, 0.07, 0.12);

    Pose flung = rest;
    flung.shift += Vec3(0, -0.06, 0.08);
    flung.hips = {8, 14, 0};
    flung.chest += Vec3(10, 26, 0);
    flung.head += Vec3(-14, -34, 0);
    flung.cloth.x = 30;
    flung.leftArm = {{30, 0, 30}, 55, 0};
    flung.rightArm = {{-120, 35, 10}, 10, 0};
    flung.leftFoot.offset.z = 0.24;

    Pose followed = flung;
    followed.rightArm.shoulder = {-55, 5, 0};
    return {{0, rest}, {0.3, wound}, {0.48, flung}, {0.68, followed}, {1, rest}};
}

// Side-on, with the face still to the front. A positive turn brings the right shoulder forward.
Pose bladed(Pose pose, float turn)
{
    pose.shift.y -= 0.03F;
    pose.hips.y = 0.4F * turn;
    pose.chest = {0.3F * pose.chest.x, 0.6F * turn, 0};
    pose.head = {2, -0.9F * turn, 0};
    pose.leftFoot.offset = {0.03, 0, -0.002F * turn};
    pose.rightFoot.offset = {0.03, 0, 0.002F * turn};
    return pose;
}

Pose bowPose(const Rig& rig, float drawn)
{
    const Pose body = bladed(stance(rig.build), -45 - 25 * drawn);
    const float bow = rig.build.armLength + 0.65F * rig.build.shoulder.x + 0.08F * drawn;
    return reaching(body, rig, Vec3(-0.1, 0.02, bow), Vec3(-0.15, 0.01, glm::mix(0.45F, 0.25F, drawn) * bow));
}

Keys releaseKeys(const Rig& rig)
{
    Pose loosed = bowPose(rig, 1);
    loosed.chest.x -= 4;
    loosed = reaching(loosed, rig, {}, Vec3(-0.32, 0.04, -0.08));
    return {{0, bowPose(rig, 1)}, {0.08, bowPose(rig, 1)}, {0.3, loosed}, {0.55, loosed}, {1, bowPose(rig, 0)}};
}

Pose pistolPose(const Rig& rig, float kick)
{
    Pose body = bladed(stance(rig.build), 28);
    body.chest.x -= 5 * kick;
    body.leftArm.elbow += 35;
    const float reach = rig.build.armLength + 0.15F;
    return reaching(body, rig, {}, Vec3(-0.8F * rig.build.shoulder.x, 0.02F + 0.08F * kick, reach - 0.07F * kick));
}

Pose riflePose(const Rig& rig, float kick)
{
    Pose body = bladed(stance(rig.build), -42);
    body.chest.x -= 4 * kick;
    body.head.z = 7;
    const Vec3 grip(-0.8F * rig.build.shoulder.x, -0.09F + 0.015F * kick, 0.95F * rig.build.shoulder.x - 0.06F * kick);
    return reaching(body, rig, grip + Vec3(0.03, 0.02, 0.2), grip);
}

Keys recoilKeys(const Rig& rig, Pose (*poseAt)(const Rig&, float))
{
    return {{0, poseAt(rig, 0)}, {0.18, poseAt(rig, 1)}, {1, poseAt(rig, 0)}};
}

// The left hand takes the magazine to the belt, brings another, and slaps it home.
Keys reloadKeys(const Rig& rig)
{
    Pose body = bladed(stance(rig.build), -14);
    body.head.x += 16;
    const float width = rig.build.shoulder.x;
    const Vec3 grip(-0.45F * width, -0.1, width + 0.08F);
    const auto hands = [&](Vec3 left, float jolt = 0) { return reaching(body, rig, left, grip + Vec3(0, jolt, 0)); };
    const Pose atGun = hands(grip + Vec3(0.1, -0.05, 0.05));
    const Pose atBelt = hands({width + 0.03F, -0.33, 0.1});
    return {{0, atGun},
            {0.12, atGun},
            {0.34, atBelt},
            {0.46, atBelt},
            {0.66, hands(grip + Vec3(0.12, -0.15, 0))},
            {0.76, hands(grip + Vec3(0.08, 0, 0.05), 0.05)},
            {1, atGun}};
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

constexpr Pose lying{.shift = {0, -0.46, -0.1},
                     .hips = {-84, 0, 0},
                     .head = {0, 28, 0},
                     .cloth = {-8, 0, 0},
                     .leftArm = {{12, 0, 62}, 14, 0},
                     .rightArm = {{12, 0, 55}, 6, 72},
                     .leftFoot = {{0.12, 0, 0.39}, -70},
                     .rightFoot = {{0.08, 0, 0.36}, -60}};

Keys dieKeys(const Pose& rest)
{
    Pose reeling = flinch(rest);
    reeling.shift = {0, -0.1, -0.08};
    reeling.hips.x = -22;
    reeling.cloth.x = 0;
    reeling.leftFoot = {{0.03, 0.16, 0.28}, -30};

    Pose bounced = lying;
    bounced.shift.y += 0.06F;
    bounced.head = {14, 10, 0};
    bounced.leftFoot.offset.y = 0.26;
    bounced.rightFoot.offset.y = 0.16;
    return {{0, rest}, {0.14, flinch(rest)}, {0.32, reeling}, {0.6, lying}, {0.73, bounced}, {0.9, lying}};
}

Keys riseKeys(const Pose& rest)
{
    Pose sitting = lying;
    sitting.shift.y = -0.5;
    sitting.hips.x = -18;
    sitting.chest.x = 22;
    sitting.head = {-18, 0, 16};
    sitting.leftArm = sitting.rightArm = {{-85, 0, 10}, 8, 30};

    Pose squatting = rest;
    squatting.shift = {0, -0.33, -0.08};
    squatting.hips.x = 32;
    squatting.chest.x = 24;
    squatting.head = {8, 0, -10};
    squatting.leftArm = squatting.rightArm = {{-55, 0, 22}, 10, 0};

    Pose roaring = rest;
    roaring.chest.x = -16;
    roaring.head.x = -16;
    roaring.cloth.x = 30;
    roaring.leftArm = roaring.rightArm = {{-10, 20, 62}, 55, 0};
    return {{0, lying}, {0.08, lying}, {0.32, sitting}, {0.58, squatting}, {0.8, roaring}, {1, rest}};
}

} // namespace

std::vector<Move> fightMoves(const Rig& rig)
{
    const Pose rest = stance(rig.build);
    const auto keyed = [](const char* name, float seconds, const Keys& keys) {
        return Move{name, seconds, [=](float time) { return between(keys, time); }};
    };
    return {{"draw", 0.6, [=](float time) { return bowPose(rig, glm::smoothstep(0.0F, 1.0F, time)); }},
            keyed("release", 0.4, releaseKeys(rig)),
            {"aim", 0.3, [=](float) { return pistolPose(rig, 0); }},
            keyed("shoot", 0.3, recoilKeys(rig, pistolPose)),
            {"aim_rifle", 0.3, [=](float) { return riflePose(rig, 0); }},
            keyed("shoot_rifle", 0.3, recoilKeys(rig, riflePose)),
            keyed("reload", 1.4, reloadKeys(rig)),
            keyed("strike", 0.6, strikeKeys(rest, rig.build.armed)),
            keyed("throw", 0.6, throwKeys(rest)),
            keyed("hurt", 0.3, {{0, rest}, {0.3, flinch(rest)}, {1, rest}}),
            keyed("die", 1, dieKeys(rest)),
            keyed("rise", 1.5, riseKeys(rest))};
}

} // namespace skerry::kit
