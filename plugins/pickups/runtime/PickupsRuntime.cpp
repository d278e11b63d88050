#include "plugins/pickups/runtime/PickupsRuntime.h"

#include "plugins/pickups/runtime/Pickups.h"

namespace skerry {

void addPickupsRuntime(RuntimeRegistry& registry)
{
    registry.addComponent<Pickup>();
    registry.addSystem<Pickups>(Phase::Touch);
    registry.addPresenter<PickupPresenter>("pickups");
}

} // namespace skerry
