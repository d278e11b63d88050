#pragma once

#include "resources/kit/Synth.h"

namespace skerry::kit {

inline Timbre bell()
{
    return {{1, 1}, {2, 0.35, 3}, {3, 0.12, 6}, {4.2, 0.08, 12}};
}

inline Timbre reed()
{
    return {{1, 1}, {2, 0.15, 1}, {3, 0.25, 1}, {5, 0.07, 3}};
}

inline Timbre horn()
{
    return {{1, 1}, {2, 0.75}, {3, 0.55, 0.4}, {4, 0.36, 0.8}, {5, 0.22, 1.2}, {6, 0.13, 1.6}, {8, 0.06, 2}};
}

inline Timbre harp()
{
    return {{1, 1}, {2, 0.5, 3}, {3, 0.25, 7}, {4, 0.1, 12}};
}

// The overtones of a struck bar or plate are not whole multiples.
inline Timbre metal()
{
    return {{1, 1}, {1.51, 0.7, 1}, {2.76, 0.5, 3}, {4.07, 0.3, 5}, {5.4, 0.2, 8}};
}

inline Timbre woodBlock()
{
    return {{1, 1}, {2.3, 0.5, 5}, {3.9, 0.25, 10}};
}

// Plays `voice` at each note in turn, `interval` seconds apart; 0 makes a chord.
inline void playNotes(Synth& synth, Voice voice, const Timbre& timbre, float interval, std::initializer_list<int> notes)
{
    for (const int note : notes) {
        voice.pitch = notePitch(note);
        synth.tone(voice, timbre);
        voice.start += interval;
    }
}

// Scatters `count` grains of noise like `grain` over some seconds, each fainter than the last.
inline void rattle(Synth& synth, const Voice& grain, int count, float seconds, float resonance = 3)
{
    Random random(count);
    for (int index = 0; index < count; ++index) {
        Voice voice = grain;
        voice.start += seconds * (static_cast<float>(index) + random.between(0, 0.9)) / static_cast<float>(count);
        voice.pitch *= random.between(0.6, 1.4);
        voice.gain *= random.between(0.5, 1) * (1 - 0.8F * ratio(index, count));
        synth.hiss(voice, resonance);
    }
}

} // namespace skerry::kit
