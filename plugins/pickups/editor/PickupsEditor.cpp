#include "plugins/pickups/editor/PickupsEditor.h"

#include "plugins/pickups/runtime/Pickup.h"
#include "runtime/scene/ModelScenery.h"

namespace skerry {

namespace {

std::shared_ptr<const Scenery> makePickupMarker(const SceneryRequest& request)
{
    const auto model = request.assets.find<Model>(request.entity.get<Pickup>().model);
    return model ? std::make_shared<const ModelScenery>(model, Pickup::hoverTransform(*model, request.transform[3], 0),
                                                        false)
                 : nullptr;
}

} // namespace

void addPickupsEditor(EditorRegistry& registry)
{
    registry.addToPalette(Text::tr("Pickups"), Text::tr("Health"), entityWith<Pickup>({{"item", QString("health")}}));
    registry.addToPalette(Text::tr("Pickups"), Text::tr("Key"), entityWith<Pickup>({{"item", QString("key")}}));
    registry.markers.insert(typeOf<Pickup>().name, makePickupMarker);
    registry.keySupplies.insert(typeOf<Pickup>().name, [](const Entity& entity, const AssetStore&) {
        return entity.get<Pickup>().item == PickupKind::Key ? 1 : 0;
    });
}

} // namespace skerry
