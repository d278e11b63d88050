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

std::shared_ptr<const Scenery> makeSkyScenery(const SceneryRequest& request)
{
    return std::make_shared<const LightScenery>([sky = request.entity.get<Sky>()](Lighting& lighting) {
        lighting.sky = sky.color;
        lighting.fogDistance = sky.fogDistance;
        lighting.fogTint = sky.fogTint;
    });
}

std::shared_ptr<const Scenery> makeSunScenery(const SceneryRequest& request)
{
    return std::make_shared<const LightScenery>(
        [sun = request.entity.get<Sun>(), back = directionOf(request.transform[2])](Lighting& lighting) {
            lighting.sun = sun.color;
            lighting.towardSun = back;
        });
}

} // namespace skerry
