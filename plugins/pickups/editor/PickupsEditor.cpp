#include "plugins/pickups/editor/PickupsEditor.h"

#include "plugins/pickups/editor/LootChart.h"
#include "plugins/pickups/runtime/Pickup.h"
#include "runtime/scene/ModelScenery.h"

namespace skerry {

namespace {

/// The items that may lie there.
std::vector<Item> itemsOf(const Pickup& pickup, const AssetStore& assets)
{
    const auto loot = assets.findTable<LootTable>(pickup.loot);
    std::vector<Item> items;
    for (const LootEntry& entry : loot ? loot->entries : std::vector<LootEntry>{{pickup.asset}}) {
        if (const auto item = assets.findTable<Item>(entry.item))
            items.push_back(*item);
    }
    return items;
}

std::shared_ptr<const Scenery> makePickupMarker(const SceneryRequest& request)
{
    const auto pickup = request.entity.get<Pickup>();
    const std::vector<Item> items = itemsOf(pickup, request.assets);
    const auto model = items.empty()
                           ? nullptr
                           : request.assets.find<Model>(pickup.model.isEmpty() ? items.front().model : pickup.model);
    if (!model)
        return nullptr;
    return std::make_shared<const ModelScenery>(
        model, hoverTransform(*model, items.front().type, request.transform[3], 0), false);
}

int keysOfPickup(const Entity& entity, const AssetStore& assets)
{
    const auto pickup = entity.get<Pickup>();
    if (std::ranges::count(itemsOf(pickup, assets), ItemType::Key, &Item::type) == 0)
        return 0;
    constexpr int anyNumber = 100;
    const auto loot = assets.findTable<LootTable>(pickup.loot);
    const int atOnce = loot ? loot->rolls : 1;
    return pickup.respawn > 0 ? anyNumber : atOnce;
}

} // namespace

void addPickupsEditor(EditorRegistry& registry)
{
    const QString pickups = Text::tr("Pickups");
    const QString weapons = Text::tr("Weapons");
    const std::array entries{
        std::tuple(pickups, Text::tr("Health"), "health"),    std::tuple(pickups, Text::tr("Key"), "key"),
        std::tuple(pickups, Text::tr("Armour"), "armour"),    std::tuple(pickups, Text::tr("Ammunition"), "bullets"),
        std::tuple(pickups, Text::tr("Equipment"), "helmet"), std::tuple(pickups, Text::tr("Loot"), "loot"),
        std::tuple(weapons, Text::tr("Sword"), "sword"),      std::tuple(weapons, Text::tr("Bow"), "bow"),
        std::tuple(weapons, Text::tr("Pistol"), "pistol"),    std::tuple(weapons, Text::tr("Rifle"), "rifle"),
        std::tuple(weapons, Text::tr("Shotgun"), "shotgun"),  std::tuple(weapons, Text::tr("Grenade"), "grenade")};
    for (const auto& [group, label, item] : entries)
        registry.addToPalette(group, label, entityWith<Pickup>({{"item", QString(item)}}));
    registry.markers.insert(typeOf<Pickup>().name, makePickupMarker);
    registry.keySupplies.insert(typeOf<Pickup>().name, keysOfPickup);

    registry.importers[Item::kind].place = [](const AssetPath& path, const Asset&) {
        return entityWith<Pickup>({{"asset", path.text()}});
    };
    registry.importers[LootTable::kind].place = [](const AssetPath& path, const Asset&) {
        return entityWith<Pickup>({{"item", QString("loot")}, {"loot", path.text()}});
    };
    registry.previews.insert(LootTable::kind, [](const Workbench&, const Preview::Edit&) {
        auto* chart = new LootChart;
        return Preview{chart, [chart](const Fields& fields) { chart->setTable(tableOf<LootTable>().read(fields)); }};
    });
}

} // namespace skerry
