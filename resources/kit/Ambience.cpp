#include "resources/kit/Instruments.h"
#include "resources/kit/Sounds.h"

namespace skerry::kit {

namespace {

// Overlapping swells of noise, which never quite fall silent.
void swells(Synth& synth, float seconds, int count, float pitch, float gain, float resonance)
{
    Random random(count);
    const float gap = seconds / static_cast<float>(count);
    for (int swell = 0; swell < count; ++swell) {
        synth.hiss({.start = gap * static_cast<float>(swell),
                    .length = 2.2F * gap,
                    .pitch = pitch * random.between(0.7, 1.2),
                    .endPitch = pitch * random.between(0.7, 1.4),
                    .gain = gain * random.between(0.6, 1),
                    .attack = gap,
                    .decay = 0.8},
                   resonance);
    }
}

void windLoop(Synth& synth)
{
    swells(synth, 8, 4, 420, 1, 4);
    swells(synth, 8, 3, 160, 0.7, 1);
    synth.loop(8);
}

void seaLoop(Synth& synth)
{
    swells(synth, 10, 4, 190, 0.5, 0.8);
    for (const float start : {0.0F, 5.3F})
        synth.hiss({.start = start, .length = 6, .pitch = 500, .endPitch = 2600, .attack = 1.7, .decay = 3}, 0.7);
    synth.loop(10);
}

void birdsLoop(Synth& synth)
{
    swells(synth, 12, 5, 520, 0.16, 1.5);
    Random random(9);
    for (int song = 0; song < 9; ++song) {
        const float pitch = random.between(2300, 3900);
        const float glide = random.between(0.72, 1.35);
        const float gap = random.between(0.08, 0.19);
        Voice chirp{.start = 12 * ratio(song, 9) + random.between(0, 0.8),
                    .length = 0.7F * gap,
                    .pitch = pitch,
                    .endPitch = pitch * glide,
                    .gain = random.between(0.1, 0.35),
                    .attack = 0.015,
                    .decay = 1.5};
        for (int note = 0; note < 2 + song % 4; ++note) {
            synth.tone(chirp);
            chirp.start += gap;
            chirp.pitch *= 0.97F;
        }
    }
    synth.reverberate(0.3);
    synth.loop(12);
}

void cityLoop(Synth& synth)
{
    swells(synth, 8, 3, 110, 1, 1.5);
    swells(synth, 8, 2, 900, 0.15, 6);
    for (const float start : {0.0F, 4.0F})
        synth.tone({.start = start, .length = 5.3, .pitch = 100, .gain = 0.12, .attack = 1.3, .decay = 0}, reed());
    synth.loop(8);
}

void fireLoop(Synth& synth)
{
    swells(synth, 4, 5, 170, 0.5, 0.8);
    Random random(2);
    for (int crackle = 0; crackle < 60; ++crackle) {
        synth.hiss({.start = random.between(0, 4),
                    .length = random.between(0.008, 0.03),
                    .pitch = random.between(1200, 4200),
                    .gain = random.between(0.1, 1),
                    .attack = 0.0005},
                   2);
    }
    synth.loop(4);
}

} // namespace

std::vector<Sound> ambienceSounds()
{
    return {{"ambience_wind", windLoop},
            {"ambience_sea", seaLoop},
            {"ambience_birds", birdsLoop},
            {"ambience_city", cityLoop},
            {"ambience_fire", fireLoop}};
}

} // namespace skerry::kit
