#include "plugins/lighting/runtime/LightingRuntime.h"

#include "plugins/lighting/runtime/LevelLight.h"
#include "runtime/simulation/PlayableLevel.h"

namespace skerry {

void addLightingRuntime(RuntimeRegistry& registry)
{
    using namespace light;
    registry.addComponent<LightSettings>();
    registry.addComponent<LightmapSettings>();
    registry.bakeLoaders.insert("light", [](const PlayableLevel& level) {
        const auto bake = LightBake::load(level.assets->project(), level.name);
        if (!bake)
            return;
        if (const LightScene scene(level.level, level.stage); scene.key == bake->key)
            level.assets->light().set(std::make_shared<const LevelLight>(bake, scene));
    });
}

} // namespace skerry
