#include "plugins/particles/runtime/ParticlesRuntime.h"

#include "plugins/particles/runtime/Emitter.h"
#include "plugins/particles/runtime/ParticlePresenter.h"

namespace skerry {

void addParticlesRuntime(RuntimeRegistry& registry)
{
    registry.addTableAsset<Effect>(Text::tr("Effects"));
    registry.addComponent<Emitter>([](const SceneryRequest& request) {
        return makeEmitterScenery(request.entity.get<Emitter>(), request.transform, request.assets);
    });
    registry.addComponent<LevelEffects>();
    registry.addPresenter<ParticlePresenter>("particles");
    for (const AssetPath& effect : LevelEffects().all())
        registry.standardAssets.push_back({Effect::kind, effect});
}

} // namespace skerry
