#pragma once

#include "resources/kit/Synth.h"

namespace skerry::kit {

struct Sound {
    const char* name;
    void (*compose)(Synth&);
};

// What characters and the level's rules are heard to do.
std::vector<Sound> characterSounds();
std::vector<Sound> weaponSounds();
std::vector<Sound> footstepSounds();
// Pickups, gates, the puzzle board and menus.
std::vector<Sound> interfaceSounds();
// These two are loops.
std::vector<Sound> ambienceSounds();
std::vector<Sound> musicSounds();

} // namespace skerry::kit
