#include "plugins/city/runtime/CityRuntime.h"

#include "plugins/city/runtime/CityScenery.h"
#include "plugins/city/runtime/DebrisPresenter.h"
#include "plugins/city/runtime/RoomStocking.h"
#include "plugins/city/runtime/VoxelObject.h"

void skerry::addCityRuntime(RuntimeRegistry& registry)
{
    using namespace city;
    registry.addTableAsset<VoxelMaterial>(Text::tr("Voxel materials"));
    registry.addTableAsset<VoxelPalette>(Text::tr("Voxel palettes"));
    registry.addAssetKind<VoxelModel>();
    registry.addComponent<City>(makeCityScenery);
    registry.addComponent<VoxelObject>(makeVoxelObjectScenery);
    registry.addComponent<Shield>();
    registry.addSystem<Destruction>(Phase::Decide);
    registry.addSystem<RoomStocking>(Phase::Decide);
    registry.addPresenter<DebrisPresenter>("debris");
}
