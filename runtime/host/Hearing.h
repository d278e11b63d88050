#pragma once

#include "runtime/audio/Speakers.h"
#include "runtime/simulation/World.h"

namespace skerry {

/// How an event's sound is played: the player's own doings outrank others', and footsteps give way to everything.
Playback playbackOf(const World& world, const Event& event);

/// Plays the sounds of the latest tick.
void playEvents(const World& world, Speakers& speakers);

} // namespace skerry
