#pragma once

#include "resources/kit/Synth.h"

namespace skerry::kit {

struct Sound {
    const char* name;
    Samples samples;
};

std::vector<Sound> makeSounds();

} // namespace skerry::kit
