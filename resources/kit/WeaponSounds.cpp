#include "resources/kit/Instruments.h"
#include "resources/kit/Sounds.h"

namespace skerry::kit {

namespace {

// A crack, a body of noise and a thump; a lower pitch makes a heavier gun.
void gunshot(Synth& synth, float pitch, float length)
{
    synth.hiss({.length = 0.04, .pitch = 4200, .gain = 1.2, .attack = 0.0005, .decay = 5}, 0.7);
    synth.hiss({.length = length, .pitch = 12 * pitch, .endPitch = 2 * pitch, .gain = 1.6, .attack = 0.001, .decay = 6},
               0.8);
    synth.tone({.length = 0.6F * length, .pitch = 1.4F * pitch, .endPitch = 45, .attack = 0.001, .decay = 5}, reed());
    synth.overdrive(2.5);
    synth.reverberate(0.16);
}

void clack(Synth& synth, float start, float pitch, float gain = 1)
{
    synth.hiss({.start = start, .length = 0.04, .pitch = 3 * pitch, .gain = gain, .attack = 0.001, .decay = 6}, 2);
    synth.tone({.start = start, .length = 0.07, .pitch = pitch, .gain = 0.35F * gain, .attack = 0.001, .decay = 7},
               metal());
}

void reloadSound(Synth& synth)
{
    clack(synth, 0, 900, 0.7);
    synth.hiss({.start = 0.05, .length = 0.16, .pitch = 1800, .endPitch = 900, .gain = 0.2, .attack = 0.04}, 4);
    clack(synth, 0.52, 560);
    clack(synth, 0.78, 1100, 0.7);
    clack(synth, 0.88, 740);
}

void bowDrawSound(Synth& synth)
{
    // A creak is a train of clicks, which quicken as the string tightens.
    for (int click = 0; click < 26; ++click) {
        const float along = ratio(click, 26);
        synth.tone({.start = 0.5F * std::pow(along, 0.75F),
                    .length = 0.025,
                    .pitch = 260 + 260 * along,
                    .gain = 0.3F + 0.5F * std::sin(pi * along),
                    .attack = 0.001},
                   woodBlock());
    }
    synth.hiss({.length = 0.5, .pitch = 700, .endPitch = 1500, .gain = 0.15, .attack = 0.2, .decay = 1}, 3);
}

void bowReleaseSound(Synth& synth)
{
    synth.tone({.length = 0.3, .pitch = 190, .endPitch = 140, .attack = 0.001, .decay = 5, .growl = 0.4}, harp());
    synth.hiss({.length = 0.25, .pitch = 3400, .endPitch = 900, .gain = 0.7, .attack = 0.015}, 3);
}

void explosionSound(Synth& synth)
{
    synth.hiss({.length = 0.25, .pitch = 2600, .endPitch = 500, .gain = 1.2, .attack = 0.001}, 0.7);
    synth.hiss({.length = 1.4, .pitch = 420, .endPitch = 50, .gain = 2.2, .attack = 0.004, .growl = 0.25}, 0.9);
    synth.tone({.length = 0.8, .pitch = 95, .endPitch = 30, .gain = 1.2});
    synth.overdrive(2);
    rattle(synth, {.start = 0.2, .length = 0.06, .pitch = 1500, .gain = 0.25}, 14, 0.9);
    synth.reverberate(0.3);
}

void impactSound(Synth& synth)
{
    synth.hiss({.length = 0.09, .pitch = 2400, .endPitch = 700, .attack = 0.001, .decay = 6});
    synth.tone({.length = 0.1, .pitch = 330, .endPitch = 150, .gain = 0.7, .attack = 0.001, .decay = 6}, woodBlock());
}

void windupSound(Synth& synth)
{
    synth.tone({.length = 0.8, .pitch = 70, .endPitch = 220, .attack = 0.6, .decay = 0, .growl = 0.5}, horn());
    synth.hiss({.length = 0.8, .pitch = 300, .endPitch = 2600, .gain = 1.2, .attack = 0.6, .decay = 0}, 5);
    synth.reverberate(0.2);
}

void crumbleSound(Synth& synth)
{
    synth.hiss({.length = 0.7, .pitch = 260, .endPitch = 90, .growl = 0.4});
    rattle(synth, {.length = 0.09, .pitch = 800, .gain = 1.2, .attack = 0.001}, 18, 0.7);
}

void shatterSound(Synth& synth)
{
    synth.hiss({.length = 0.2, .pitch = 4400, .attack = 0.001}, 1.5);
    Random random(3);
    for (int shard = 0; shard < 16; ++shard) {
        synth.tone({.start = 0.5F * std::pow(ratio(shard, 16), 1.6F),
                    .length = 0.16,
                    .pitch = random.between(2200, 5200),
                    .gain = 0.3F * (1.1F - ratio(shard, 16)),
                    .attack = 0.001},
                   {{1, 1}, {1.47, 0.6, 2}, {2.3, 0.3, 4}});
    }
    synth.reverberate(0.15);
}

void clangSound(Synth& synth)
{
    synth.hiss({.length = 0.03, .pitch = 3500, .gain = 1.5, .attack = 0.001});
    synth.tone({.length = 0.6, .pitch = 520, .attack = 0.001, .decay = 5}, metal());
    synth.tone({.length = 0.45, .pitch = 1130, .gain = 0.4, .attack = 0.001, .decay = 5}, metal());
}

} // namespace

std::vector<Sound> weaponSounds()
{
    return {{"pistol", [](Synth& synth) { gunshot(synth, 190, 0.24); }},
            {"rifle", [](Synth& synth) { gunshot(synth, 150, 0.17); }},
            {"shotgun", [](Synth& synth) { gunshot(synth, 95, 0.55); }},
            {"empty", [](Synth& synth) { clack(synth, 0, 1250); }},
            {"reload", reloadSound},
            {"bow_draw", bowDrawSound},
            {"bow_release", bowReleaseSound},
            {"explosion", explosionSound},
            {"impact", impactSound},
            {"windup", windupSound},
            {"crumble", crumbleSound},
            {"shatter", shatterSound},
            {"clang", clangSound}};
}

} // namespace skerry::kit
