#include "resources/kit/Instruments.h"
#include "resources/kit/Sounds.h"

namespace skerry::kit {

namespace {

void pickupSound(Synth& synth)
{
    playNotes(synth, {.length = 0.2}, harp(), 0.06, {76, 83});
    synth.reverberate(0.15);
}

void equipSound(Synth& synth)
{
    synth.hiss({.length = 0.16, .pitch = 900, .endPitch = 3200, .gain = 0.7, .attack = 0.06, .decay = 1}, 3);
    synth.tone({.start = 0.12, .length = 0.2, .pitch = 980, .gain = 0.35, .attack = 0.001, .decay = 6}, metal());
}

void gateSound(Synth& synth)
{
    synth.hiss({.length = 1.1, .pitch = 130, .endPitch = 190, .attack = 0.1, .decay = 0.3, .growl = 0.5}, 2);
    for (int link = 0; link < 13; ++link) {
        synth.tone({.start = ratio(link, 13),
                    .length = 0.09,
                    .pitch = link % 2 == 0 ? 620.0F : 710.0F,
                    .gain = 0.2,
                    .attack = 0.001},
                   metal());
    }
    synth.tone({.start = 1.02, .length = 0.45, .pitch = 120, .endPitch = 95, .attack = 0.002, .decay = 5}, metal());
    synth.reverberate(0.25);
}

void checkpointSound(Synth& synth)
{
    playNotes(synth, {.length = 0.7}, bell(), 0.13, {74, 79, 86});
    synth.reverberate(0.35);
}

void solvedSound(Synth& synth)
{
    playNotes(synth, {.length = 0.5}, harp(), 0.07, {60, 64, 67, 71, 74, 79});
    playNotes(synth, {.start = 0.46, .length = 1.1, .gain = 0.6}, bell(), 0.02, {76, 79, 84, 88});
    synth.reverberate(0.35);
}

void knock(Synth& synth, float start, float pitch, float endPitch, float length)
{
    synth.tone({.start = start, .length = length, .pitch = pitch, .endPitch = endPitch, .attack = 0.001, .decay = 5},
               woodBlock());
}

void turnSound(Synth& synth)
{
    knock(synth, 0, 760, 0, 0.04);
    knock(synth, 0.045, 960, 0, 0.05);
}

void placeSound(Synth& synth)
{
    knock(synth, 0, 330, 260, 0.13);
    synth.hiss({.length = 0.03, .pitch = 2400, .gain = 0.5, .attack = 0.001}, 2);
}

} // namespace

std::vector<Sound> interfaceSounds()
{
    return {{"pickup", pickupSound},
            {"equip", equipSound},
            {"gate", gateSound},
            {"checkpoint", checkpointSound},
            {"piece_grab", [](Synth& synth) { knock(synth, 0, 440, 660, 0.09); }},
            {"piece_turn", turnSound},
            {"piece_place", placeSound},
            {"piece_refuse",
             [](Synth& synth) { playNotes(synth, {.length = 0.12, .decay = 1.5}, reed(), 0.11, {53, 50}); }},
            {"puzzle_solved", solvedSound},
            {"menu_move", [](Synth& synth) { playNotes(synth, {.length = 0.07}, harp(), 0, {79}); }},
            {"menu_choose", [](Synth& synth) { playNotes(synth, {.length = 0.16}, harp(), 0.055, {79, 86}); }}};
}

} // namespace skerry::kit
