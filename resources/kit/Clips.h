#pragma once

#include "resources/kit/Pose.h"

#include <functional>

namespace skerry::kit {

// A clip before it is sampled: the pose at each time from 0 to 1.
struct Move {
    const char* name;
    float seconds;
    std::function<Pose(float)> poseAt;
};

// Standing, walking, jumping and all else that the legs lead.
std::vector<Move> travelMoves(const Rig& rig);
// Using weapons, being hit, dying and rising.
std::vector<Move> fightMoves(const Rig& rig);

// Every clip that a character needs, played in place and fitted to its build.
std::vector<Clip> makeClips(const Rig& rig);

} // namespace skerry::kit
