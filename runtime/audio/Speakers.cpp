#include "runtime/audio/Speakers.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

namespace skerry {

namespace {

/// Full volume reaches as far as the third-person camera stands from the player.
constexpr float fullVolumeDistance = 7;
constexpr float silentDistance = 60;

} // namespace

Speakers::Speakers(Output output)
    : m_device(output == Output::Memory ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr))
{
    const std::array<ALCint, 7> memoryFormat{
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_FREQUENCY, memoryRate, 0};
    if (m_device)
        m_context = alcCreateContext(m_device, output == Output::Memory ? memoryFormat.data() : nullptr);
    if (!makeCurrent())
        return;
    alDistanceModel(AL_LINEAR_DISTANCE_CLAMPED);
    alListenerf(AL_GAIN, 0.6F);
    alGenSources(static_cast<ALsizei>(m_voices.size()), m_voices.data());
    for (const ALuint voice : m_voices) {
        alSourcef(voice, AL_REFERENCE_DISTANCE, fullVolumeDistance);
        alSourcef(voice, AL_MAX_DISTANCE, silentDistance);
    }
}

Speakers::~Speakers()
{
    if (makeCurrent()) {
        alDeleteSources(static_cast<ALsizei>(m_voices.size()), m_voices.data());
        for (const auto& [hash, buffer] : m_buffers)
            alDeleteBuffers(1, &buffer);
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(m_context);
    }
    if (m_device)
        alcCloseDevice(m_device);
}

bool Speakers::makeCurrent()
{
    return m_context && alcMakeContextCurrent(m_context);
}

void Speakers::listenFrom(const Camera& camera)
{
    m_listener = camera.position;
    if (!makeCurrent())
        return;
    const std::array orientation{camera.forward(), camera.above()};
    alListenerfv(AL_POSITION, &camera.position.x);
    alListenerfv(AL_ORIENTATION, &orientation[0].x);
}

unsigned Speakers::bufferOf(const Sound& sound)
{
    const auto [entry, isNew] = m_buffers.try_emplace(sound.hash);
    if (isNew) {
        alGenBuffers(1, &entry->second);
        alBufferData(entry->second, AL_FORMAT_MONO16, sound.samples().data(),
                     static_cast<ALsizei>(sound.samples().size() * sizeof(int16_t)), sound.sampleRate());
    }
    return entry->second;
}

void Speakers::play(const Sound& sound, glm::vec3 position)
{
    if (glm::distance(position, m_listener) >= silentDistance || !makeCurrent())
        return;
    // Takes a free voice; with none free, the search comes round to the one after the latest.
    for (size_t tried = 0; tried <= m_voices.size(); ++tried) {
        m_nextVoice = (m_nextVoice + 1) % m_voices.size();
        ALint state = 0;
        alGetSourcei(m_voices[m_nextVoice], AL_SOURCE_STATE, &state);
        if (state != AL_PLAYING)
            break;
    }
    const ALuint voice = m_voices[m_nextVoice];
    alSourceStop(voice);
    alSourcei(voice, AL_BUFFER, static_cast<ALint>(bufferOf(sound)));
    alSourcefv(voice, AL_POSITION, &position.x);
    alSourcePlay(voice);
}

void Speakers::stopAll()
{
    if (makeCurrent())
        alSourceStopv(static_cast<ALsizei>(m_voices.size()), m_voices.data());
}

std::vector<glm::vec2> Speakers::mix(int frames)
{
    std::vector<glm::vec2> samples(frames);
    alcRenderSamplesSOFT(m_device, samples.data(), frames);
    return samples;
}

} // namespace skerry
