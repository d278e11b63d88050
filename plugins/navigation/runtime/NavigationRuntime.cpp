#include "plugins/navigation/runtime/NavigationRuntime.h"

#include "runtime/navigation/NavMarks.h"

namespace skerry {

void addNavigationRuntime(RuntimeRegistry& registry)
{
    registry.addComponent<NavLink>();
    registry.addComponent<NavVolume>();
}

} // namespace skerry
