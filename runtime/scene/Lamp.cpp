#include "runtime/scene/Lamp.h"

namespace skerry {

namespace {

class LampScenery : public Scenery {
public:
    LampScenery(const Lamp& lamp, glm::vec3 position) : m_lamp(lamp), m_position(position) {}

    void draw(Frame& frame) const override
    {
        // No two flames waver in step.
        const float time = frame.seconds + m_position.x * 1.7F + m_position.z * 2.3F;
        const float dip = 0.3F * m_lamp.flicker * (1 + std::sin(time * 11) * std::sin(time * 4.3F));
        frame.lights.push_back({m_position, m_lamp.color * (m_lamp.intensity * (1 - dip)), m_lamp.reach});
    }

private:
    Lamp m_lamp;
    glm::vec3 m_position;
};

} // namespace

std::shared_ptr<const Scenery> makeLampScenery(const SceneryRequest& request)
{
    return std::make_shared<const LampScenery>(request.entity.get<Lamp>(), request.transform[3]);
}

} // namespace skerry
