#include "runtime/scene/Lamp.h"

namespace skerry {

namespace {

class LampScenery : public Scenery {
public:
    LampScenery(const Lamp& lamp, const glm::mat4& transform)
        : m_lamp(lamp), m_position(transform[3]), m_direction(-directionOf(transform[2]))
    {}

    void draw(Frame& frame) const override
    {
        // No two flames waver in step.
        const float time = frame.seconds + m_position.x * 1.7F + m_position.z * 2.3F;
        const float dip = 0.3F * m_lamp.flicker * (1 + std::sin(time * 11) * std::sin(time * 4.3F));
        frame.lights.push_back({m_position, m_lamp.color * (m_lamp.intensity * (1 - dip)), m_lamp.reach, m_direction,
                                std::cos(glm::radians(m_lamp.cone / 2)), m_lamp.flicker == 0});
    }

private:
    Lamp m_lamp;
    glm::vec3 m_position;
    glm::vec3 m_direction;
};

} // namespace

std::shared_ptr<const Scenery> makeLampScenery(const SceneryRequest& request)
{
    return std::make_shared<const LampScenery>(request.entity.get<Lamp>(), request.transform);
}

} // namespace skerry
