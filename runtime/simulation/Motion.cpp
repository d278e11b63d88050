#include "runtime/simulation/Motion.h"

namespace skerry {

QStringList motionNames()
{
    return {"idle",      "walk",        "run",    "sprint", "back",  "strafe_left", "strafe_right", "crouch",
            "sneak",     "jump",        "fall",   "land",   "draw",  "release",     "aim",          "shoot",
            "aim_rifle", "shoot_rifle", "reload", "strike", "throw", "hurt",        "die",          "rise"};
}

} // namespace skerry
