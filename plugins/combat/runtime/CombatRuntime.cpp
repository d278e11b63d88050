#include "plugins/combat/runtime/CombatRuntime.h"

#include "plugins/combat/runtime/Crosshair.h"
#include "plugins/combat/runtime/Fighting.h"
#include "plugins/combat/runtime/HealthPresenter.h"
#include "plugins/combat/runtime/Projectiles.h"
#include "plugins/combat/runtime/ShotPresenter.h"

namespace skerry {

void addCombatRuntime(RuntimeRegistry& registry)
{
    registry.addSystem<Fighting>(Phase::Act);
    registry.addSystem<Projectiles>(Phase::Act);
    registry.addPresenter<Crosshair>("crosshair");
    registry.addPresenter<ShotPresenter>("shots");
    registry.addPresenter<HealthPresenter>("health");
}

} // namespace skerry
