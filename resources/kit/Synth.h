#pragma once

#include "resources/kit/Random.h"

#include <vector>

namespace skerry::kit {

constexpr int sampleRate = 44100;

// Mono, in -1..1.
using Samples = std::vector<float>;

// One sound event. It starts and ends at silence, so it cannot click. Seconds and hertz.
struct Voice {
    float start = 0;
    float length = 0.2;
    float pitch = 440;
    float endPitch = 0; // glides there; 0 holds the pitch
    float gain = 1;
    float attack = 0.004;
    float decay = 4;   // the level falls by this many factors of e over the length
    float vibrato = 0; // as a share of the pitch
    float growl = 0;   // depth of a fast flutter in loudness, 0..1
};

struct Partial {
    float multiple;
    float gain;
    float decay = 0; // added to the voice's own
};

using Timbre = std::vector<Partial>;

// Equal temperament; 60 is middle C.
float notePitch(int midiNote);

class Synth {
public:
    void tone(const Voice& voice, const Timbre& timbre = {{1, 1}});
    // Noise in a band around the pitch, which narrows as `resonance` rises.
    void hiss(const Voice& voice, float resonance = 1);
    // A small hall; lengthens the sound by its tail.
    void reverberate(float wet);
    // Rounds off the peaks of the mix so far, which makes it louder and rougher.
    void overdrive(float drive);
    // Cuts the mix at this length and lays what rings on over its start, so that it repeats with no seam.
    void loop(float seconds);
    // The mix peaking at -3 dB; unless it is a loop, with no offset and faded out.
    Samples finish() const;

private:
    template <typename Source>
    void play(const Voice& voice, Source source);

    Samples m_samples;
    Random m_random{1};
    bool m_isLoop = false;
};

} // namespace skerry::kit
