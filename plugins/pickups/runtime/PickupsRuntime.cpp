#include "plugins/pickups/runtime/PickupsRuntime.h"

#include "plugins/pickups/runtime/FallingItems.h"
#include "plugins/pickups/runtime/PickupPresenter.h"
#include "plugins/pickups/runtime/Pickups.h"

namespace skerry {

void addPickupsRuntime(RuntimeRegistry& registry)
{
    registry.addComponent<Pickup>();
    registry.addSystem<Pickups>(Phase::Touch);
    registry.addSystem<FallingItems>(Phase::Settle);
    registry.commands.insert(
        "give", [](World& world, const Command& command) { world.system<Pickups>().give(world, command.entity); });
    registry.addPresenter<PickupPresenter>("pickups");
}

} // namespace skerry
