#include "plugins/particles/runtime/Emitter.h"

#include "plugins/particles/runtime/EffectLook.h"

namespace skerry {

namespace {

/// Of one emitter at one time. With more, the oldest end early.
constexpr int mostBurstsAlive = 16;

class EmitterScenery : public Scenery {
public:
    EmitterScenery(std::shared_ptr<const EffectLook> look, const Burst& burst, float interval)
        : m_look(std::move(look)), m_burst(burst), m_interval(interval)
    {}

    /// It has been going since before the level began, and no two keep in step.
    void draw(Frame& frame) const override
    {
        const float beats = frame.seconds / m_interval + static_cast<float>(m_burst.seed % 101) / 101;
        const bool isSeen = m_look->isSeen(m_burst, frame);
        for (int back = 0; back < mostBurstsAlive; ++back) {
            const float age = (glm::fract(beats) + static_cast<float>(back)) * m_interval;
            if (age >= m_look->seconds())
                break;
            Burst burst = m_burst;
            burst.seed += static_cast<uint64_t>(beats) - static_cast<uint64_t>(back);
            m_look->shine(burst, age, frame);
            if (isSeen)
                m_look->draw(burst, age, frame);
        }
    }

private:
    std::shared_ptr<const EffectLook> m_look;
    Burst m_burst;
    float m_interval;
};

} // namespace

std::shared_ptr<const Scenery> makeEmitterScenery(const Emitter& emitter, const glm::mat4& transform,
                                                  const AssetStore& assets)
{
    auto look = EffectLook::find(emitter.effect, assets);
    const glm::vec3 position = transform[3];
    const glm::vec3 axis = transform[1];
    if (!look || directionOf(axis) == glm::vec3(0))
        return nullptr;
    const Burst burst{position, directionOf(axis), glm::length(axis), emitter.tint,
                      static_cast<uint64_t>(hashOf(position))};
    return std::make_shared<const EmitterScenery>(std::move(look), burst, emitter.interval);
}

} // namespace skerry
