#include "plugins/spawning/runtime/SpawningRuntime.h"

#include "plugins/spawning/runtime/Spawning.h"

namespace skerry {

void addSpawningRuntime(RuntimeRegistry& registry)
{
    registry.addComponent<SpawnSource>();
    registry.addSystem<Spawning>(Phase::Touch);
    for (const auto& [name, runs] : {std::pair("start_spawner", true), std::pair("stop_spawner", false)}) {
        registry.commands.insert(name, [isRunning = runs](World& world, const Command& command) {
            world.system<Spawning>().setRunning(command.entity, isRunning);
        });
    }
}

} // namespace skerry
