#include "resources/kit/Clips.h"

#include <algorithm>

namespace skerry::kit {

std::vector<Clip> makeClips(const Rig& rig)
{
    std::vector<Clip> clips;
    for (const std::vector<Move>& moves : {travelMoves(rig), fightMoves(rig)}) {
        for (const Move& move : moves) {
            const int steps = std::clamp(static_cast<int>(move.seconds * 36), 10, 24);
            Clip& clip = clips.emplace_back(Clip{move.name, move.seconds, {}});
            for (int step = 0; step <= steps; ++step)
                clip.frames.push_back(solve(move.poseAt(ratio(step, steps)), rig));
        }
    }
    return clips;
}

} // namespace skerry::kit
