#include "resources/kit/Instruments.h"
#include "resources/kit/Sounds.h"

namespace skerry::kit {
namespace {

void jumpSound(Synth& synth)
{
    synth.tone({.length = 0.2, .pitch = 240, .endPitch = 680, .attack = 0.01, .decay = 2}, reed());
    synth.hiss({.length = 0.14, .pitch = 700, .endPitch = 1800, .gain = 0.2, .attack = 0.02});
}

void landSound(Synth& synth)
{
    synth.tone({.length = 0.2, .pitch = 150, .endPitch = 48}, {{1, 1}, {2, 0.3, 3}});
    synth.hiss({.length = 0.22, .pitch = 800, .endPitch = 220, .gain = 0.65, .decay = 5});
}

void swingSound(Synth& synth)
{
    synth.hiss({.length = 0.2, .pitch = 450, .endPitch = 2400, .attack = 0.14, .decay = 1}, 3);
    synth.hiss({.start = 0.1, .length = 0.2, .pitch = 2000, .endPitch = 600, .attack = 0.05, .decay = 3}, 3);
}

void hitSound(Synth& synth)
{
    synth.tone({.length = 0.2, .pitch = 260, .endPitch = 60, .attack = 0.002}, reed());
    synth.hiss({.length = 0.12, .pitch = 2400, .endPitch = 600, .gain = 0.9, .attack = 0.002, .decay = 5});
    synth.tone({.length = 0.24, .pitch = 880, .gain = 0.18, .decay = 6}, {{1, 1}, {1.51, 0.7}, {2.76, 0.4, 3}});
}

void deathSound(Synth& synth)
{
    synth.tone(
        {.length = 0.6, .pitch = 420, .endPitch = 85, .attack = 0.01, .decay = 1.6, .vibrato = 0.06, .growl = 0.3},
        reed());
    synth.hiss({.start = 0.25, .length = 0.5, .pitch = 1400, .endPitch = 250, .gain = 0.6, .attack = 0.06});
    synth.reverberate(0.2);
}

void spawnSound(Synth& synth)
{
    // A tritone, rising: something unwelcome is arriving.
    for (const float pitch : {130.0F, 184.0F}) {
        synth.tone(
            {.length = 0.6, .pitch = pitch, .endPitch = 2.5F * pitch, .attack = 0.3, .decay = 1, .vibrato = 0.04},
            reed());
    }
    synth.hiss({.length = 0.65, .pitch = 300, .endPitch = 2400, .gain = 0.7, .attack = 0.4, .decay = 1}, 4);
    synth.reverberate(0.4);
}

void healSound(Synth& synth)
{
    playNotes(synth, {.length = 0.5, .attack = 0.02, .vibrato = 0.004}, {{1, 1}, {2, 0.2, 2}}, 0.075,
              {67, 72, 76, 79, 84});
    synth.reverberate(0.35);
}

void keySound(Synth& synth)
{
    playNotes(synth, {.length = 0.3, .gain = 0.8}, bell(), 0.08, {79, 83, 86});
    playNotes(synth, {.start = 0.24, .length = 0.8, .gain = 0.7}, bell(), 0.012, {83, 91});
    synth.reverberate(0.3);
}

void bossSound(Synth& synth)
{
    for (const float pitch : {73.4F, 74.1F, 110.0F}) {
        synth.tone({.length = 0.4, .pitch = 0.75F * pitch, .endPitch = pitch, .attack = 0.12, .decay = 0}, horn());
        synth.tone({.start = 0.28,
                    .length = 1.5,
                    .pitch = pitch,
                    .endPitch = 0.88F * pitch,
                    .attack = 0.1,
                    .decay = 0.7,
                    .vibrato = 0.012,
                    .growl = 0.35},
                   horn());
    }
    synth.hiss({.length = 1.7, .pitch = 750, .endPitch = 300, .gain = 1.6, .attack = 0.35, .decay = 1, .growl = 0.7},
               3);
    synth.reverberate(0.4);
}

void victorySound(Synth& synth)
{
    const Voice tongued{.length = 0.16, .attack = 0.015, .decay = 0.8};
    playNotes(synth, tongued, horn(), 0.14, {60, 64, 67, 72});
    playNotes(synth, {.start = 0.56, .length = 0.28, .gain = 0.55, .attack = 0.02, .decay = 0.6}, horn(), 0,
              {53, 69, 72});
    playNotes(synth, {.start = 0.84, .length = 0.28, .gain = 0.55, .attack = 0.02, .decay = 0.6}, horn(), 0,
              {55, 71, 74});
    playNotes(synth, {.start = 1.12, .length = 1.2, .gain = 0.55, .attack = 0.03, .decay = 1.4, .vibrato = 0.004},
              horn(), 0, {48, 67, 72, 76});
    playNotes(synth, {.start = 1.12, .length = 0.7, .gain = 0.5}, bell(), 0.09, {84, 88, 91, 96});
    synth.reverberate(0.3);
}

void defeatSound(Synth& synth)
{
    playNotes(synth, {.length = 0.42, .attack = 0.03, .decay = 1.2, .vibrato = 0.005}, reed(), 0.34, {67, 63, 62});
    playNotes(synth, {.start = 1.02, .length = 1.3, .gain = 0.6, .attack = 0.05, .decay = 2, .vibrato = 0.007}, reed(),
              0, {48, 51, 55, 60});
    synth.reverberate(0.35);
}

void rustleSound(Synth& synth)
{
    rattle(synth, {.length = 0.1, .pitch = 1900, .attack = 0.03}, 4, 0.14, 1);
}

void riseSound(Synth& synth)
{
    for (const float pitch : {82.0F, 87.0F})
        synth.tone({.length = 1.2,
                    .pitch = pitch,
                    .endPitch = 2 * pitch,
                    .attack = 0.7,
                    .decay = 0.4,
                    .vibrato = 0.03,
                    .growl = 0.5},
                   horn());
    synth.hiss({.length = 1.2, .pitch = 350, .endPitch = 1300, .gain = 1.4, .attack = 0.8, .decay = 0.4}, 6);
    synth.reverberate(0.45);
}

void growlSound(Synth& synth)
{
    synth.tone({.length = 0.45, .pitch = 135, .endPitch = 85, .attack = 0.04, .decay = 1.5, .growl = 0.8}, horn());
    synth.hiss({.length = 0.45, .pitch = 900, .endPitch = 500, .gain = 1.2, .attack = 0.04, .decay = 2, .growl = 0.8},
               4);
}

} // namespace

std::vector<Sound> characterSounds()
{
    return {{"jump", jumpSound},       {"land", landSound},    {"rustle", rustleSound}, {"swing", swingSound},
            {"hit", hitSound},         {"death", deathSound},  {"rise", riseSound},     {"growl", growlSound},
            {"spawn", spawnSound},     {"heal", healSound},    {"key", keySound},       {"boss", bossSound},
            {"victory", victorySound}, {"defeat", defeatSound}};
}

} // namespace skerry::kit
