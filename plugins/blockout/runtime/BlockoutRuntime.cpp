#include "plugins/blockout/runtime/BlockoutRuntime.h"

#include "plugins/blockout/runtime/Blockout.h"

namespace skerry {

void addBlockoutRuntime(RuntimeRegistry& registry)
{
    registry.addComponent<Blockout>(makeBlockoutScenery);
}

} // namespace skerry
