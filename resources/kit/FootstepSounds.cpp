#include "resources/kit/Instruments.h"
#include "resources/kit/Sounds.h"

namespace skerry::kit {

namespace {

void heel(Synth& synth, float gain)
{
    synth.tone({.length = 0.08, .pitch = 170, .endPitch = 80, .gain = gain});
}

void plainStep(Synth& synth)
{
    heel(synth, 0.7);
    synth.hiss({.length = 0.1, .pitch = 900, .endPitch = 400, .gain = 0.6});
    synth.hiss({.start = 0.02, .length = 0.1, .pitch = 2600, .gain = 0.12, .attack = 0.015});
}

void stoneStep(Synth& synth)
{
    heel(synth, 0.4);
    synth.hiss({.length = 0.05, .pitch = 1900, .attack = 0.001, .decay = 6}, 2.5);
    synth.hiss({.start = 0.045, .length = 0.06, .pitch = 2900, .gain = 0.3, .decay = 5}, 2);
}

void woodStep(Synth& synth)
{
    synth.tone({.length = 0.14, .pitch = 190, .endPitch = 165, .attack = 0.002, .decay = 6}, woodBlock());
    synth.hiss({.length = 0.05, .pitch = 1100, .gain = 0.5, .attack = 0.001}, 2);
}

void metalStep(Synth& synth)
{
    heel(synth, 0.7);
    synth.tone({.length = 0.24, .pitch = 410, .gain = 0.35, .attack = 0.001, .decay = 6}, metal());
}

void grassStep(Synth& synth)
{
    heel(synth, 0.35);
    rattle(synth, {.length = 0.06, .pitch = 2800, .gain = 0.4, .attack = 0.012}, 6, 0.11, 1);
}

void sandStep(Synth& synth)
{
    heel(synth, 0.25);
    synth.hiss({.length = 0.19, .pitch = 1700, .endPitch = 900, .gain = 0.6, .attack = 0.035, .decay = 3}, 0.7);
}

void snowStep(Synth& synth)
{
    heel(synth, 0.25);
    rattle(synth, {.length = 0.025, .pitch = 1300, .gain = 0.8}, 15, 0.17, 4);
}

void splash(Synth& synth, float length, int drops)
{
    synth.hiss({.length = length, .pitch = 900, .endPitch = 2800, .attack = 0.015, .decay = 3.5}, 1.2);
    Random random(4);
    for (int drop = 0; drop < drops; ++drop) {
        const float pitch = random.between(380, 950);
        synth.tone({.start = length * ratio(drop, drops),
                    .length = 0.06,
                    .pitch = pitch,
                    .endPitch = 1.9F * pitch,
                    .gain = 0.25});
    }
}

} // namespace

std::vector<Sound> footstepSounds()
{
    return {{"step", plainStep},
            {"step_stone", stoneStep},
            {"step_wood", woodStep},
            {"step_metal", metalStep},
            {"step_grass", grassStep},
            {"step_sand", sandStep},
            {"step_snow", snowStep},
            {"step_water", [](Synth& synth) { splash(synth, 0.22, 3); }},
            {"splash", [](Synth& synth) { splash(synth, 0.7, 9); }}};
}

} // namespace skerry::kit
