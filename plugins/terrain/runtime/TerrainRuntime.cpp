#include "plugins/terrain/runtime/TerrainRuntime.h"

#include "plugins/terrain/runtime/TerrainScenery.h"
#include "plugins/terrain/runtime/Water.h"

namespace skerry {

void addTerrainRuntime(RuntimeRegistry& registry)
{
    registry.addAssetKind<Heightmap>();
    registry.addComponent<Terrain>(TerrainScenery::make);
    registry.addComponent<Water>(makeWaterScenery);
}

} // namespace skerry
