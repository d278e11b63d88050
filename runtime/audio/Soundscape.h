#pragma once

#include "runtime/audio/Speakers.h"

namespace skerry {

/// What goes on sounding in one frame. Presenters add to it through Frame::shared().
struct Soundscape {
    std::vector<Loop> loops;
};

} // namespace skerry
