#include "plugins/combat/runtime/CombatRuntime.h"

#include "plugins/combat/runtime/HealthPresenter.h"
#include "plugins/combat/runtime/SparkPresenter.h"
#include "plugins/combat/runtime/Strikes.h"

namespace skerry {

void addCombatRuntime(RuntimeRegistry& registry)
{
    registry.addSystem<Strikes>(Phase::Act);
    registry.addPresenter<HealthPresenter>("health");
    registry.addPresenter<SparkPresenter>("sparks");
}

} // namespace skerry
