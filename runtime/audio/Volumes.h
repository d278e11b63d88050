#pragma once

#include "runtime/scene/Soundscape.h"

#include <array>

namespace skerry {

/// Each from 0 to 1, as a slider shows it.
struct Volumes {
    float master = 1;
    float effects = 1;
    float ambience = 1;
    float music = 1;
    float interface = 1; ///< Menus.

    float of(SoundGroup group) const
    {
        return master * std::array{effects, ambience, music, interface}[static_cast<std::size_t>(group)];
    }

    bool operator==(const Volumes&) const = default;
};

} // namespace skerry
