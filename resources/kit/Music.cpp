#include "resources/kit/Instruments.h"
#include "resources/kit/Sounds.h"

#include <sstream>
#include <string>

namespace skerry::kit {

namespace {

std::vector<std::string> wordsOf(const char* score)
{
    std::istringstream stream(score);
    std::vector<std::string> words;
    for (std::string word; stream >> word;) {
        if (word != "|")
            words.push_back(word);
    }
    return words;
}

// From a letter, perhaps a sharp, and an octave: "f#5".
int noteOf(const std::string& word)
{
    const auto semitone = static_cast<int>(std::string_view("c d ef g a b").find(word[0]));
    return semitone + (word[1] == '#' ? 1 : 0) + 12 * (word[word[1] == '#' ? 2 : 1] - '0' + 1);
}

// One word a step: a note, "-" to hold it, or "." to rest. `voice.length` is how long a note rings after its steps.
void playTune(Synth& synth, const char* score, float step, const Voice& voice, const Timbre& timbre, int transpose = 0)
{
    const std::vector<std::string> words = wordsOf(score);
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (words[index] == "-" || words[index] == ".")
            continue;
        Voice note = voice;
        note.start += step * static_cast<float>(index);
        note.pitch = notePitch(noteOf(words[index]) + transpose);
        note.length += step;
        for (std::size_t held = index + 1; held < words.size() && words[held] == "-"; ++held)
            note.length += step;
        synth.tone(note, timbre);
    }
}

struct Bar {
    float start;
    int root;
    int third; // semitones above the root
};

// One word a bar: the root, with an "m" for a minor chord.
std::vector<Bar> barsOf(const char* chords, float seconds)
{
    std::vector<Bar> bars;
    for (const std::string& word : wordsOf(chords))
        bars.push_back({seconds * static_cast<float>(bars.size()), noteOf(word), word.back() == 'm' ? 3 : 4});
    return bars;
}

// A lilting air in G, in six-eight.
void islandMusic(Synth& synth)
{
    constexpr float step = 0.27;
    constexpr float barLength = 6 * step;
    constexpr const char* opening =
        "d5 - g5 b5 - a5 | g5 - e5 b4 - - | c5 - e5 g5 - e5 | f#5 - e5 d5 - - | d5 - g5 b5 - d6";
    const Timbre flute{{1, 1}, {2, 0.22}, {3, 0.08, 1}};
    const auto play = [&](int bar, const char* score, bool withBells) {
        const float start = barLength * static_cast<float>(bar);
        playTune(synth, score, step,
                 {.start = start, .length = 0.06, .gain = 0.5, .attack = 0.04, .decay = 0.7, .vibrato = 0.004}, flute);
        if (withBells)
            playTune(synth, score, step, {.start = start, .length = 0.3, .gain = 0.14}, bell(), 12);
    };
    play(0, opening, false);
    play(5, "b5 - g5 e5 - g5 | a5 - e5 c5 - e5 | d5 - - - - .", false);
    play(8,
         "e5 - - g5 - c6 | a5 - - f#5 - d5 | b5 - a5 f#5 - d5 | g5 - f#5 e5 - - |"
         " e5 g5 c6 e6 - c6 | d6 - b5 g5 - b5 | c6 - b5 a5 - g5 | a5 - - - - .",
         false);
    play(16, opening, true);
    play(21, "e6 - c6 g5 - e5 | f#5 - a5 d5 - f#5 | g5 - - - - .", true);

    const auto bars =
        barsOf("g3 e3m c3 d3 g3 e3m a3m d3 | c3 d3 b2m e3m c3 g3 a3m d3 | g3 e3m c3 d3 g3 c3 d3 g3", barLength);
    for (const auto& [start, root, third] : bars) {
        playNotes(synth, {.start = start, .length = 0.8, .gain = 0.26}, harp(), step,
                  {root, root + 7, root + 12, root + 12 + third, root + 12, root + 7});
        playNotes(synth, {.start = start, .length = 0.9, .gain = 0.42, .attack = 0.012, .decay = 2.2},
                  {{1, 1}, {2, 0.3, 2}}, 3 * step, {root - 12, root - 5});
        if (start < 7.5F * barLength)
            continue;
        playNotes(synth, {.start = start, .length = 1.15F * barLength, .gain = 0.07, .attack = 0.5, .decay = 0.3},
                  reed(), 0, {root + 12 + third, root + 19});
        for (const float beat : {0.0F, 2.0F, 3.0F, 5.0F})
            synth.hiss({.start = start + beat * step, .length = 0.07, .pitch = 4600, .gain = 0.05, .attack = 0.012}, 2);
    }
    synth.reverberate(0.4);
    synth.loop(barLength * static_cast<float>(bars.size()));
}

void warDrums(Synth& synth, float start, float step, bool endsPhrase)
{
    for (const float beat : {0.0F, 3.0F, 4.0F})
        synth.tone(
            {.start = start + beat * step, .length = 0.3, .pitch = 125, .endPitch = 42, .gain = 0.95, .attack = 0.002});
    for (const float beat : {2.0F, 6.0F}) {
        synth.hiss(
            {.start = start + beat * step, .length = 0.17, .pitch = 2300, .gain = 0.55, .attack = 0.001, .decay = 5},
            0.8);
        synth.tone({.start = start + beat * step, .length = 0.1, .pitch = 220, .endPitch = 160, .gain = 0.3});
    }
    if (endsPhrase)
        playNotes(synth, {.start = start + 6 * step, .length = 0.2, .gain = 0.5}, woodBlock(), step / 2,
                  {50, 48, 45, 41});
}

// A driving march in D minor.
void bossMusic(Synth& synth)
{
    constexpr float step = 0.2;
    constexpr float barLength = 8 * step;
    constexpr const char* tune =
        "d4 - - a4 - - f4 g4 | a4 - - - d4 - . . | a#4 - - a4 - - f4 d4 | e4 - - - c#4 - . . |"
        " d4 - - a4 - - f4 a4 | d5 - - - c5 - a4 - | a#4 - - g4 - - a#4 d5 | c#5 - - - - - . . |"
        " d5 - - a#4 - - g4 - | a4 - - d5 - - f5 - | f5 - - d5 - - a#4 - | c5 - - - a4 - c5 - |"
        " d5 - - g5 - - d5 - | d#5 - - a#4 - - g4 - | a4 - - c#5 - - e5 - | a5 - - - g5 f5 e5 c#5";
    playTune(synth, tune, step, {.length = 0.03, .gain = 0.27, .attack = 0.025, .decay = 0.5, .vibrato = 0.003},
             horn());
    playTune(synth, tune, step, {.length = 0.03, .gain = 0.16, .attack = 0.03, .decay = 0.5}, reed(), -12);
    const auto bars = barsOf("d2m d2m a#1 a1 d2m d2m g2m a2 | g2m d2m a#1 f2 g2m d#2 a1 a1", barLength);
    int number = 0;
    for (const auto& [start, root, third] : bars) {
        playNotes(synth, {.start = start, .length = 0.19, .gain = 0.3, .decay = 1.6}, horn(), step,
                  {root, root, root + 12, root, root, root + 12, root, root + 7});
        for (int half = 0; half < 2 && number >= 4; ++half) {
            const int high = root + 36;
            playNotes(synth, {.start = start + barLength * ratio(half, 2), .length = 0.16, .gain = 0.11}, harp(),
                      step / 2,
                      {high, high + third, high + 7, high + third, high + 12, high + 7, high + third, high + 7});
        }
        warDrums(synth, start, step, ++number % 4 == 0);
    }
    synth.reverberate(0.25);
    synth.loop(barLength * static_cast<float>(bars.size()));
}

} // namespace

std::vector<Sound> musicSounds()
{
    return {{"music_island", islandMusic}, {"music_boss", bossMusic}};
}

} // namespace skerry::kit
