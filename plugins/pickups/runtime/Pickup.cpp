#include "plugins/pickups/runtime/Pickup.h"

#include "runtime/scene/Sound.h"

namespace skerry {

QStringList kitItemNames()
{
    return {"health", "key",     "armour", "sword",   "bow",    "arrows", "pistol", "bullets", "rifle",
            "rounds", "shotgun", "shells", "grenade", "helmet", "vest",   "boots",  "loot"};
}

PropertyTable<Pickup> Pickup::table()
{
    using Self = Pickup;
    return PropertyTable<Self>("pickup", Text::tr("An item that is taken by touching it."))
        .choice("item", &Self::item, kitItemNames(),
                Text::tr("Chooses the asset or the loot table from the starter kit."))
        .asset("asset", &Self::asset, Item::kind, Text::tr("The item. Choose one of your own here."))
        .asset("loot", &Self::loot, LootTable::kind, Text::tr("If set, what lies here is rolled from it instead."))
        .number("amount", &Self::amount, {0, 100000}, Text::tr("In place of the item's own amount; 0 keeps that."))
        .number("respawn", &Self::respawn, {0, 3600, "s"},
                Text::tr("It comes back this long after it was taken; 0 is never."))
        .asset("model", &Self::model, Model::kind, Text::tr("In place of the item's own."))
        .asset("sound", &Self::sound, Sound::kind, Text::tr("In place of the item's own."))
        .presets([](Self& pickup) {
            const QString name = kitItemNames().at(static_cast<int>(pickup.item));
            if (name == "loot")
                pickup.loot = AssetPath("kit/supplies.loot.yaml");
            else
                pickup.asset = AssetPath("kit/" + name + ".item.yaml");
        });
}

glm::mat4 hoverTransform(const Model& model, ItemType type, glm::vec3 ground, float seconds)
{
    const glm::vec3 size = model.bounds().size();
    const float longest = std::max({size.x, size.y, size.z, 0.001F});
    float shown = type == ItemType::Key || type == ItemType::Health ? 0.9F : 0.6F;
    if (type == ItemType::Weapon)
        shown = std::clamp(longest * 1.2F, 0.45F, 1.3F);
    const glm::vec3 center = ground + up * (0.9F + 0.1F * std::sin(seconds * 2.5F));
    return uprightTransform(center, seconds * 2, shown / longest) * uprightTransform(-model.bounds().center(), 0);
}

} // namespace skerry
