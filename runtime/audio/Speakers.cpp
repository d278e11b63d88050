#include "runtime/audio/Speakers.h"

#include "runtime/audio/Device.h"

#include <AL/al.h>

namespace skerry {

namespace {

/// Full volume reaches as far as the third-person camera stands from the player.
float fullVolumeDistance(const Playback& playback)
{
    return std::min(7.0F, playback.range / 4);
}

} // namespace

struct Voice {
    ALuint source = 0;
    Hash sound{};
    Playback playback;
    QString loop; ///< Empty for a sound that plays once.

    bool isBusy() const
    {
        ALint state = 0;
        alGetSourcei(source, AL_SOURCE_STATE, &state);
        return state == AL_PLAYING || state == AL_PAUSED;
    }

    bool heedsPause() const { return playback.group == SoundGroup::Effects || playback.group == SoundGroup::Ambience; }

    void stop()
    {
        alSourceStop(source);
        loop.clear();
    }
};

/// Shares a fixed number of voices among the sounds.
class Speakers::Mixer {
public:
    explicit Mixer(Output output) : device(output == Output::Memory ? memoryRate : 0) {}

    void start(const Sound& sound, const Playback& playback, const QString& loop)
    {
        Voice* voice = loudnessOf(playback) > 0 ? claim(sound, playback, !loop.isEmpty()) : nullptr;
        if (!voice)
            return;
        voice->stop();
        *voice = {voice->source, sound.hash, playback, loop};
        alSourcei(voice->source, AL_BUFFER, static_cast<ALint>(device.bufferOf(sound, !playback.position)));
        alSourcei(voice->source, AL_LOOPING, loop.isEmpty() ? AL_FALSE : AL_TRUE);
        adjust(*voice);
        alSourcePlay(voice->source);
        if (isPaused && voice->heedsPause())
            alSourcePause(voice->source);
    }

    void adjust(const Voice& voice) const
    {
        const Playback& playback = voice.playback;
        const glm::vec3 position = playback.position.value_or(glm::vec3(0));
        const float volume = volumes.of(playback.group);
        alSourcei(voice.source, AL_SOURCE_RELATIVE, playback.position ? AL_FALSE : AL_TRUE);
        alSourcefv(voice.source, AL_POSITION, &position.x);
        // Squared, so that half-way along a slider sounds about half as loud.
        alSourcef(voice.source, AL_GAIN, playback.gain * volume * volume);
        alSourcef(voice.source, AL_PITCH, playback.pitch);
        alSourcef(voice.source, AL_REFERENCE_DISTANCE, fullVolumeDistance(playback));
        alSourcef(voice.source, AL_MAX_DISTANCE, playback.range);
    }

    /// As OpenAL's linear model has it, before the volumes.
    float loudnessOf(const Playback& playback) const
    {
        const float distance = playback.position ? glm::distance(*playback.position, listener) : 0;
        const float near = fullVolumeDistance(playback);
        return playback.gain *
               std::clamp((playback.range - distance) / std::max(playback.range - near, 1e-3F), 0.0F, 1.0F);
    }

    Device device;
    std::vector<Voice> voices; ///< None without a sound card.
    Volumes volumes;
    glm::vec3 listener{};
    bool isPaused = false;

private:
    /// A free voice, or else the least of those that play, unless the newcomer is less still.
    Voice* claim(const Sound& sound, const Playback& playback, bool isLoop)
    {
        std::vector<Voice*> busy;
        std::vector<Voice*> copies;
        Voice* free = nullptr;
        for (Voice& voice : voices) {
            if (!voice.isBusy()) {
                free = &voice;
                continue;
            }
            busy.push_back(&voice);
            if (voice.sound == sound.hash && voice.loop.isEmpty() != isLoop)
                copies.push_back(&voice);
        }
        const bool isCrowded = copies.size() >= voicesPerSound;
        if (free && !isCrowded)
            return free;
        const auto rank = [this](const Playback& one) { return std::pair(one.priority, loudnessOf(one)); };
        Voice* least =
            std::ranges::min(isCrowded ? copies : busy, {}, [&](const Voice* voice) { return rank(voice->playback); });
        // Loops ask again in every frame, so equal ones must not take turns at a voice.
        const bool wins = isLoop ? rank(playback) > rank(least->playback) : rank(playback) >= rank(least->playback);
        return wins ? least : nullptr;
    }
};

Speakers::Speakers(Output output) : m_mixer(std::make_unique<Mixer>(output))
{
    if (!m_mixer->device.makeCurrent())
        return;
    alDistanceModel(AL_LINEAR_DISTANCE_CLAMPED);
    alListenerf(AL_GAIN, 0.6F);
    m_mixer->voices.resize(voiceCount);
    for (Voice& voice : m_mixer->voices)
        alGenSources(1, &voice.source);
}

Speakers::~Speakers()
{
    m_mixer->device.makeCurrent();
    for (const Voice& voice : m_mixer->voices)
        alDeleteSources(1, &voice.source);
}

void Speakers::listenFrom(const Camera& camera)
{
    m_mixer->listener = camera.position;
    if (!m_mixer->device.makeCurrent())
        return;
    const std::array orientation{camera.forward(), camera.above()};
    alListenerfv(AL_POSITION, &camera.position.x);
    alListenerfv(AL_ORIENTATION, &orientation[0].x);
}

void Speakers::setVolumes(const Volumes& volumes)
{
    if (std::exchange(m_mixer->volumes, volumes) == volumes || !m_mixer->device.makeCurrent())
        return;
    for (const Voice& voice : m_mixer->voices)
        m_mixer->adjust(voice);
}

void Speakers::setPaused(bool isPaused)
{
    if (std::exchange(m_mixer->isPaused, isPaused) == isPaused || !m_mixer->device.makeCurrent())
        return;
    for (const Voice& voice : m_mixer->voices) {
        if (voice.heedsPause() && voice.isBusy())
            (isPaused ? alSourcePause : alSourcePlay)(voice.source);
    }
}

void Speakers::play(const Sound& sound, const Playback& playback)
{
    if (m_mixer->device.makeCurrent())
        m_mixer->start(sound, playback, {});
}

void Speakers::sustain(std::span<const Loop> loops)
{
    if (!m_mixer->device.makeCurrent())
        return;
    for (Voice& voice : m_mixer->voices) {
        if (voice.loop.isEmpty())
            continue;
        const auto loop = std::ranges::find(loops, voice.loop, &Loop::key);
        if (loop == loops.end() || loop->sound->hash != voice.sound || m_mixer->loudnessOf(loop->playback) <= 0) {
            voice.stop();
        } else {
            voice.playback = loop->playback;
            m_mixer->adjust(voice);
        }
    }
    for (const Loop& loop : loops) {
        if (std::ranges::find(m_mixer->voices, loop.key, &Voice::loop) == m_mixer->voices.end())
            m_mixer->start(*loop.sound, loop.playback, loop.key);
    }
}

void Speakers::stopAll()
{
    m_mixer->device.makeCurrent();
    m_mixer->isPaused = false;
    for (Voice& voice : m_mixer->voices)
        voice.stop();
}

int Speakers::busyVoices() const
{
    m_mixer->device.makeCurrent();
    return static_cast<int>(std::ranges::count_if(m_mixer->voices, &Voice::isBusy));
}

std::vector<glm::vec2> Speakers::mix(int frames)
{
    return m_mixer->device.mix(frames);
}

} // namespace skerry
