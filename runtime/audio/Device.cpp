#include "runtime/audio/Device.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

namespace skerry {

namespace {

std::vector<int16_t> leftAndRight(const Sound& sound)
{
    std::vector<int16_t> both;
    both.reserve(2 * sound.samples().size());
    for (size_t i = 0; i < sound.samples().size(); ++i) {
        for (const int sign : {1, -1})
            both.push_back(
                static_cast<int16_t>(std::clamp(sound.samples()[i] + sign * sound.sides()[i], -32767, 32767)));
    }
    return both;
}

} // namespace

Device::Device(int memoryRate) : m_device(memoryRate ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr))
{
    const std::array<ALCint, 7> memoryFormat{
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_FREQUENCY, memoryRate, 0};
    if (m_device)
        m_context = alcCreateContext(m_device, memoryRate ? memoryFormat.data() : nullptr);
}

Device::~Device()
{
    if (makeCurrent()) {
        for (const auto& [key, buffer] : m_buffers)
            alDeleteBuffers(1, &buffer);
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(m_context);
    }
    if (m_device)
        alcCloseDevice(m_device);
}

bool Device::makeCurrent() const
{
    return m_context && (alcGetCurrentContext() == m_context || alcMakeContextCurrent(m_context));
}

unsigned Device::bufferOf(const Sound& sound, bool isWide)
{
    const bool isStereo = isWide && sound.sides().size() == sound.samples().size();
    const auto [entry, isNew] = m_buffers.try_emplace({sound.hash, isStereo});
    if (isNew) {
        const std::vector<int16_t> samples = isStereo ? leftAndRight(sound) : sound.samples();
        alGenBuffers(1, &entry->second);
        alBufferData(entry->second, isStereo ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, samples.data(),
                     static_cast<ALsizei>(samples.size() * sizeof(int16_t)), sound.sampleRate());
    }
    return entry->second;
}

std::vector<glm::vec2> Device::mix(int frames)
{
    std::vector<glm::vec2> samples(frames);
    alcRenderSamplesSOFT(m_device, samples.data(), frames);
    return samples;
}

} // namespace skerry
