#pragma once

#include "runtime/audio/Volumes.h"
#include "runtime/draw/Camera.h"
#include "runtime/scene/Soundscape.h"

#include <span>

namespace skerry {

/// Plays positioned sound through OpenAL. On a machine with no sound card it plays on in silence.
class Speakers {
public:
    enum class Output : uint8_t {
        Device,
        Memory ///< For mix(), which is how tests hear.
    };

    static constexpr int memoryRate = 44100;
    static constexpr size_t voiceCount = 32;
    /// More copies of one sound than this at once are only noise.
    static constexpr size_t voicesPerSound = 6;

    explicit Speakers(Output output = Output::Device);
    ~Speakers();
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;

    void listenFrom(const Camera& camera);
    /// Takes effect at once, on what is playing too.
    void setVolumes(const Volumes& volumes);
    /// Holds effects and ambience where they are. Music and the interface play on.
    void setPaused(bool isPaused);

    void play(const Sound& sound, const Playback& playback);
    void play(const Sound& sound, glm::vec3 position) { play(sound, Playback{.position = position}); }
    /// Starts the loops that are new, adjusts those that go on, and stops the rest.
    void sustain(std::span<const Loop> loops);
    void stopAll();

    int busyVoices() const;

    /// The next stretch of an Output::Memory, as left and right samples.
    std::vector<glm::vec2> mix(int frames);

private:
    class Mixer;
    std::unique_ptr<Mixer> m_mixer;
};

} // namespace skerry
