#pragma once

#include "resources/kit/Model.h"

namespace skerry::kit {

// Every clip that a character needs, played in place and fitted to its build.
std::vector<Clip> makeClips(const Rig& rig);

} // namespace skerry::kit
