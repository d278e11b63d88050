#include "resources/kit/Rig.h"

namespace skerry::kit {

Rig::Rig(const Build& proportions) : build(proportions)
{
    bones[Hips] = {"hips", JointCount, {0, 0.66, 0}};
    bones[Chest] = {"chest", Hips, {0, 0.8, 0}};
    bones[Head] = {"head", Chest, build.neck};
    bones[Cloth] = {"cloth", Chest, build.cloth};

    const auto pair = [this](Joint left, const char* leftName, const char* rightName, Joint parent, Vec3 position) {
        bones[left] = {leftName, parent, position};
        bones[opposite(left)] = {rightName, opposite(parent), position * Vec3(-1, 1, 1)};
    };
    const Vec3 arm(0, -build.armLength, 0);
    pair(LeftArm, "leftArm", "rightArm", Chest, build.shoulder);
    pair(LeftForearm, "leftForearm", "rightForearm", LeftArm, build.shoulder + arm * 0.5F);
    pair(LeftHand, "leftHand", "rightHand", LeftForearm, build.shoulder + arm);
    pair(LeftThigh, "leftThigh", "rightThigh", Hips, {build.hipWidth, 0.64, 0});
    pair(LeftShin, "leftShin", "rightShin", LeftThigh, {build.hipWidth, 0.38, 0});
    pair(LeftFoot, "leftFoot", "rightFoot", LeftShin, {build.hipWidth, 0.12, 0});
    bones[Weapon] = {"weapon", RightHand, at(RightHand) - Vec3(0, wristToGrip, 0)};
}

} // namespace skerry::kit
