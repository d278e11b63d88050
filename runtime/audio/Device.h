#pragma once

#include "runtime/scene/Sound.h"

#include <map>

struct ALCdevice_struct;
struct ALCcontext_struct;

namespace skerry {

/// An OpenAL device with its context, and its copies of sounds.
class Device {
public:
    /// A `memoryRate` other than 0 asks for a device that mixes into memory.
    explicit Device(int memoryRate);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    /// Must come before any call to OpenAL. False on a machine with no sound card.
    bool makeCurrent() const;

    unsigned bufferOf(const Sound& sound, bool isWide);
    std::vector<glm::vec2> mix(int frames);

private:
    ALCdevice_struct* m_device = nullptr;
    ALCcontext_struct* m_context = nullptr;
    std::map<std::pair<Hash, bool>, unsigned> m_buffers;
};

} // namespace skerry
