#pragma once

#include "runtime/core/Geometry.h"
#include "runtime/scene/Sound.h"

namespace skerry {

enum class SoundGroup : uint8_t { Effects, Ambience, Music, Interface };

/// When there are more sounds than voices, the lower ones give way, and of equals the quietest.
enum class Priority : uint8_t { Background, Normal, Important, Vital };

/// How one sound is played.
struct Playback {
    SoundGroup group = SoundGroup::Effects;
    std::optional<glm::vec3> position{}; ///< None for a sound that is heard everywhere, in stereo if it has that.
    Priority priority = Priority::Normal;
    float gain = 1;
    float pitch = 1;
    float range = 60; ///< Silent from this far.
};

/// A sound that repeats for as long as it is asked for.
struct Loop {
    QString key; ///< Tells it from the others, from one frame to the next.
    std::shared_ptr<const Sound> sound;
    Playback playback;
};

/// What goes on sounding in one frame. Presenters add to it through Frame::shared().
struct Soundscape {
    std::vector<Loop> loops;
};

} // namespace skerry
