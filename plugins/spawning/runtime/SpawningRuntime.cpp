#include "plugins/spawning/runtime/SpawningRuntime.h"

#include "plugins/spawning/runtime/Spawning.h"

namespace skerry {

void addSpawningRuntime(RuntimeRegistry& registry)
{
    registry.addComponent<SpawnSource>();
    registry.addSystem<Spawning>(Phase::Touch);
}

} // namespace skerry
