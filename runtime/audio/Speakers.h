#pragma once

#include "runtime/draw/Camera.h"
#include "runtime/scene/Sound.h"

#include <map>

struct ALCdevice_struct;
struct ALCcontext_struct;

namespace skerry {

/// Plays positioned sound through OpenAL. On a machine with no sound card it plays on in silence.
class Speakers {
public:
    enum class Output : uint8_t {
        Device,
        Memory ///< For mix(), which is how tests hear.
    };

    static constexpr int memoryRate = 44100;

    explicit Speakers(Output output = Output::Device);
    ~Speakers();
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;

    void listenFrom(const Camera& camera);
    void play(const Sound& sound, glm::vec3 position);
    void stopAll();

    /// The next stretch of an Output::Memory, as left and right samples.
    std::vector<glm::vec2> mix(int frames);

private:
    bool makeCurrent();
    unsigned bufferOf(const Sound& sound);

    ALCdevice_struct* m_device = nullptr;
    ALCcontext_struct* m_context = nullptr;
    std::array<unsigned, 32> m_voices{};
    size_t m_nextVoice = 0;
    std::map<Hash, unsigned> m_buffers;
    glm::vec3 m_listener{};
};

} // namespace skerry
