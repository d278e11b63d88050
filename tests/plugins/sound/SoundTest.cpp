#include "runtime/host/Presentation.h"
#include "tests/support/AssetFixtures.h"
#include "tests/support/Game.h"

#include <complex>

using namespace skerry;

namespace {

using Samples = std::vector<glm::vec2>;

/// A second of a sine. A stereo one is on the left alone.
QByteArray toneWav(int hertz, uint16_t channels = 1)
{
    constexpr uint32_t rate = 22050;
    QByteArray samples;
    for (uint32_t index = 0; index < rate; ++index) {
        samples += toBytes(static_cast<int16_t>(4000 * std::sin(2 * std::numbers::pi * hertz * index / rate)));
        samples += QByteArray(2 * (channels - 1), 0);
    }
    const auto size = static_cast<uint32_t>(samples.size());
    return "RIFF" + toBytes(size + 36) + "WAVEfmt " +
           toBytes(uint32_t{16}, uint16_t{1}, channels, rate, rate * 2 * channels, static_cast<uint16_t>(2 * channels),
                   uint16_t{16}) +
           "data" + toBytes(size) + samples;
}

/// `assets/300.wav` and so on.
QMap<QString, QByteArray> toneFiles()
{
    QMap<QString, QByteArray> files{{"assets/wide.wav", toneWav(1500, 2)},
                                    {"assets/lawn.material.yaml", "surface: grass"}};
    for (const int hertz : {300, 500, 700, 900})
        files[QString("assets/%1.wav").arg(hertz)] = toneWav(hertz);
    return files;
}

/// The amplitude of one pitch, on the left and on the right.
glm::vec2 levelsAt(const Samples& samples, int hertz)
{
    std::array<std::complex<double>, 2> sums{};
    for (size_t index = 0; index < samples.size(); ++index) {
        for (const int side : {0, 1})
            sums[side] +=
                std::polar(1.0, 2 * std::numbers::pi * hertz * static_cast<double>(index) / Speakers::memoryRate) *
                static_cast<double>(samples[index][side]);
    }
    return glm::vec2(std::abs(sums[0]), std::abs(sums[1])) * 2.0F / static_cast<float>(samples.size());
}

float levelAt(const Samples& samples, int hertz)
{
    return glm::length(levelsAt(samples, hertz));
}

float peakOf(const Samples& samples)
{
    float peak = 0;
    for (const glm::vec2 sample : samples)
        peak = std::max(peak, glm::length(sample));
    return peak;
}

constexpr float inaudible = 0.002F;

/// A game as it is heard from the loopback device.
struct Listener {
    explicit Listener(const QString& entities) : game(entities, toneFiles()) {}

    Samples hear(float seconds, const Actions& actions = {})
    {
        Samples heard;
        for (int tick = 0; tick < ticksIn(seconds); ++tick) {
            game.step(actions);
            presentation.hear(*game);
            presentation.draw(*game, game->cameraBetweenTicks(1), 1, {64, 36});
            std::ranges::copy(speakers.mix(Speakers::memoryRate / ticksPerSecond), std::back_inserter(heard));
        }
        return heard;
    }

    /// Once what has just changed has taken effect.
    Samples settled()
    {
        hear(0.2F);
        return hear(0.2F);
    }

    Samples from(glm::vec3 position)
    {
        game.send({.name = "teleport", .position = position});
        return settled();
    }

    Game game;
    Speakers speakers{Speakers::Output::Memory};
    Presentation presentation{testRegistry().runtime, &speakers};
};

const QString firstPerson = "start: {player_start: {}}\nview: {camera: {view: first_person}}\n";

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void anEmitterLoopsWhereItStandsWhileItIsEnabled()
    {
        Listener ears(firstPerson +
                      "hum: {position: [3, 1.6, 0], sound_emitter: {sound: assets/500.wav, range: 20, pitch: 2}}");
        ears.hear(1.5F);
        const glm::vec2 near = levelsAt(ears.settled(), 1000);
        QVERIFY(near.y > 0.03F && near.y > 2 * near.x);
        const glm::vec2 beyond = levelsAt(ears.from({16, 0, 0}), 1000);
        QVERIFY(beyond.x > 2 * beyond.y && beyond.x < 0.6F * near.y);
        QVERIFY(peakOf(ears.from({30, 0, 0})) < inaudible);
        QVERIFY(levelAt(ears.from({}), 1000) > 0.03F);
        ears.game.send({.name = "disable", .entity = EntityId("hum")});
        QVERIFY(peakOf(ears.settled()) < inaudible);
    }

    static void ambienceFadesOutsideItsZoneAndIsShutOutIndoors()
    {
        Listener ears(firstPerson + "wind: {ambience: {sound: assets/300.wav, everywhere: true}}\n"
                                    "wood: {ambience: {sound: assets/500.wav, size: [10, 10], fade: 10}}\n"
                                    "cave: {position: [-30, 0, 0], ambience: {sound: assets/700.wav, size: [6, 6], "
                                    "fade: 2, silences_others: true}}");
        const float inside = levelAt(ears.settled(), 500);
        QVERIFY(inside > 0.01F);
        const float halfWay = levelAt(ears.from({10, 0, 0}), 500);
        SKERRY_COMPARE_NEAR(halfWay / inside, 0.5, 0.05);
        const Samples outside = ears.from({20, 0, 0});
        QVERIFY(levelAt(outside, 500) < inaudible && levelAt(outside, 300) > 0.01F);
        const Samples cave = ears.from({-30, 0, 0});
        QVERIFY(levelAt(cave, 300) < inaudible && levelAt(cave, 700) > 0.01F);
    }

    static void theMusicChangesForTheBoss()
    {
        Listener ears(firstPerson +
                      "tune: {music: {track: assets/wide.wav, boss_track: assets/900.wav, fade: 1, boss_range: 30}}\n"
                      "boss: {position: [0, 0, -38], character: {role: boss, speed: 0}}");
        const Samples calm = ears.settled();
        QVERIFY(levelsAt(calm, 1500).x > 0.01F && levelsAt(calm, 1500).y < inaudible);
        QVERIFY(levelAt(calm, 900) < inaudible);
        const Samples fading = ears.from({0, 0, -12});
        QVERIFY(levelAt(fading, 1500) > 0.005F && levelAt(fading, 900) > 0.005F);
        ears.hear(1);
        const Samples fight = ears.settled();
        QVERIFY(levelAt(fight, 1500) < inaudible && levelAt(fight, 900) > 0.01F);
        ears.game.actor("boss").health = 0;
        ears.hear(1);
        const Samples after = ears.settled();
        QVERIFY(levelAt(after, 1500) > 0.01F && levelAt(after, 900) < inaudible);
    }

    static void groupsHaveTheirOwnVolumesAndMusicPlaysThroughAPause()
    {
        Listener ears(firstPerson +
                      "tune: {music: {track: assets/900.wav}}\nwind: {ambience: {sound: assets/300.wav}}");
        const Samples full = ears.settled();
        ears.speakers.setVolumes({.music = 0.5F});
        const Samples softer = ears.settled();
        SKERRY_COMPARE_NEAR(levelAt(softer, 900) / levelAt(full, 900), 0.25, 0.02);
        SKERRY_COMPARE_NEAR(levelAt(softer, 300) / levelAt(full, 300), 1, 0.02);
        ears.speakers.setVolumes({.master = 0});
        QVERIFY(peakOf(ears.settled()) < inaudible);
        ears.speakers.setVolumes({.effects = 0, .ambience = 0, .music = 0});
        QVERIFY(peakOf(ears.hear(0.3F, {.buttons = {Button::Strike}})) < inaudible);

        ears.speakers.setVolumes({});
        ears.speakers.setPaused(true);
        const Samples paused = ears.settled();
        QVERIFY(levelAt(paused, 300) < inaudible && levelAt(paused, 900) > 0.01F);
        ears.speakers.setPaused(false);
        QVERIFY(levelAt(ears.settled(), 300) > 0.01F);
    }

    static void voicesGoToTheHigherPriority()
    {
        const TestProject project;
        TestAssets assets(project);
        const auto tone = [&](int hertz) {
            const QString path = QString("assets/%1.wav").arg(hertz);
            project.write(path, toneWav(hertz));
            return assets.load<Sound>(path);
        };
        Speakers speakers(Speakers::Output::Memory);
        for (int copy = 0; copy < 20; ++copy)
            speakers.play(*tone(200), Playback{.gain = 0.1F});
        QCOMPARE(speakers.busyVoices(), Speakers::voicesPerSound);

        speakers.play(*tone(300), Playback{.priority = Priority::Important});
        for (int other = 0; other < 60; ++other)
            speakers.play(*tone(2000 + 100 * (other % 10)), Playback{.gain = 0.1F});
        QCOMPARE(speakers.busyVoices(), Speakers::voiceCount);
        speakers.play(*tone(500), Playback{.priority = Priority::Background});
        speakers.play(*tone(700), Playback{.priority = Priority::Vital});
        const Samples heard = speakers.mix(Speakers::memoryRate / 2);
        QVERIFY(levelAt(heard, 300) > 0.03F && levelAt(heard, 700) > 0.03F);
        QVERIFY(levelAt(heard, 500) < inaudible);
    }

    static void footstepsSoundOfTheirSurface()
    {
        Listener ears("view: {camera: {view: first_person}}\nlawn: {position: [0, 0, 0], blockout: {size: [60, 0.1, "
                      "16], material: assets/lawn.material.yaml}}\n"
                      "start: {position: [0, 0.1, 6], player_start: {step_sound: assets/300.wav, surface_sounds: "
                      "[{surface: grass, sound: assets/900.wav}]}}");
        // Each step is detuned a little, so zero crossings tell the two apart.
        const auto pitchOf = [](const Samples& samples) {
            int crossings = 0;
            for (size_t index = 1; index < samples.size(); ++index)
                crossings += samples[index - 1].x < 0 && samples[index].x >= 0 ? 1 : 0;
            return static_cast<float>(crossings * Speakers::memoryRate) / static_cast<float>(samples.size());
        };
        const Actions forward{{0, Actions::fullMove}};
        ears.hear(0.6F, forward);
        const float onGrass = pitchOf(ears.hear(1, forward));
        SKERRY_COMPARE_NEAR(onGrass, 900, 90);
        ears.hear(2.5F, forward);
        const float offIt = pitchOf(ears.hear(1, forward));
        SKERRY_COMPARE_NEAR(offIt, 300, 40);
    }

    static void everyActionIsHeard()
    {
        Listener ears("start: {player_start: {gear: [{item: kit/pistol.item.yaml}, {item: kit/bow.item.yaml}]}}");
        const auto isHeard = [&](const Actions& actions, const std::function<void()>& cause = {}) {
            ears.hear(1.6F);
            ears.speakers.stopAll();
            if (peakOf(ears.settled()) > inaudible)
                return false;
            if (cause)
                cause();
            return peakOf(ears.hear(0.5F, actions)) > 0.03F;
        };
        for (const Button button : {Button::Jump, Button::Crouch, Button::Strike, Button::Fire, Button::Reload})
            QVERIFY2(isHeard({.buttons = {button}}), qPrintable(buttonNames()[static_cast<int>(button)]));
        QVERIFY(isHeard({{0, Actions::fullMove}}));
        ears.game.step({.weapon = 2});
        QVERIFY(isHeard({.buttons = {Button::Fire}}));
        QVERIFY(isHeard({}, [&] { ears.game.player().clip = {Motion::Rise}; }));
        for (const float damage : {10.0F, 1000.0F}) {
            QVERIFY(isHeard({}, [&] {
                ears.game->damage(ears.game.player(), damage, ActorId::None);
                ears.presentation.hear(*ears.game);
            }));
        }
    }

    static void theKitsLoopsHaveNoSeam()
    {
        const TestProject project;
        for (const char* name : {"music_island", "music_boss", "ambience_wind", "ambience_sea", "ambience_birds",
                                 "ambience_city", "ambience_fire"}) {
            const auto sound = TestAssets(project).load<Sound>(QString("kit/%1.ogg").arg(name));
            const std::vector<int16_t>& samples = sound->samples();
            int steepest = 0;
            for (size_t index = 1; index < 4000; ++index)
                steepest = std::max({steepest, std::abs(samples[index] - samples[index - 1]),
                                     std::abs(samples.rbegin()[static_cast<int>(index)] -
                                              samples.rbegin()[static_cast<int>(index) - 1])});
            QVERIFY2(steepest > 20 && std::abs(samples.front() - samples.back()) <= steepest, name);
        }
    }
};

SKERRY_TEST_MAIN(SoundTest)

#include "SoundTest.moc"
