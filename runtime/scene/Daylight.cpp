#include "runtime/scene/Daylight.h"

namespace skerry {

namespace {

class LightScenery : public Scenery {
public:
    explicit LightScenery(std::function<void(Lighting&)> apply) : m_apply(std::move(apply)) {}

    void draw(Frame& frame) const override { m_apply(frame.lighting); }

private:
    std::function<void(Lighting&)> m_apply;
};

} // namespace

std::shared_ptr<const Scenery> makeSkyScenery(const Entity& entity, const glm::mat4& /*transform*/,
                                              const AssetStore& /*assets*/)
{
    return std::make_shared<const LightScenery>(
        [sky = entity.get<Sky>()](Lighting& lighting) { lighting.sky = sky.color; });
}

std::shared_ptr<const Scenery> makeSunScenery(const Entity& entity, const glm::mat4& transform,
                                              const AssetStore& /*assets*/)
{
    return std::make_shared<const LightScenery>(
        [sun = entity.get<Sun>(), back = directionOf(transform[2])](Lighting& lighting) {
            lighting.sun = sun.color;
            lighting.towardSun = back;
        });
}

} // namespace skerry
