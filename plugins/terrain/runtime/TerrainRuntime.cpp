#include "plugins/terrain/runtime/TerrainRuntime.h"

#include "plugins/terrain/runtime/Terrain.h"

namespace skerry {

void addTerrainRuntime(RuntimeRegistry& registry)
{
    registry.addAssetKind<Heightmap>();
    registry.addComponent<Terrain>(makeTerrainScenery);
}

} // namespace skerry
