#include "runtime/simulation/Item.h"

#include "runtime/core/Text.h"
#include "runtime/scene/Model.h"
#include "runtime/scene/Sound.h"
#include "runtime/scene/TextureAsset.h"

namespace skerry {

QStringList slotNames()
{
    return {"head", "body", "feet", "charm"};
}

PropertyTable<Item> Item::table()
{
    using Self = Item;
    return PropertyTable<Self>(kind, Text::tr("Something that characters pick up."))
        .text("name", &Self::name, Text::tr("As the player reads it; the file's name stands in for it."))
        .choice("type", &Self::type, {"health", "armour", "ammo", "key", "weapon", "equipment"},
                Text::tr("What taking it does."))
        .asset("model", &Self::model, Model::kind, Text::tr("Shown where it lies."))
        .asset("icon", &Self::icon, TextureAsset::kind, Text::tr("Shown in the inventory."))
        .asset("sound", &Self::sound, Sound::kind, Text::tr("Played when it is taken."))
        .number("amount", &Self::amount, {0, 100000},
                Text::tr("The health, armour or ammunition that it gives; for a weapon, the shots that come with it."))
        .choice("ammo", &Self::ammo, ammoNames(), Text::tr("The kind that an ammo item gives."))
        .asset("weapon", &Self::weapon, Weapon::kind, Text::tr("What a weapon item is."))
        .choice("slot", &Self::slot, slotNames(), Text::tr("Where equipment is worn. A slot holds one item."))
        .group(Text::tr("Effects while worn"))
        .number("health", &Self::health, {0, 100000}, Text::tr("Added to the most health."))
        .number("protection", &Self::protection, {-1, 0.9F}, Text::tr("The share of damage that it stops."))
        .number("speed", &Self::speed, {-0.9F, 3}, Text::tr("The share that it adds to speed."))
        .number("damage", &Self::damage, {-0.9F, 10}, Text::tr("The share that it adds to damage dealt."))
        .number("accuracy", &Self::accuracy, {-3, 0.9F}, Text::tr("The share of the spread that it takes away."));
}

PropertyTable<LootEntry> LootEntry::table()
{
    using Self = LootEntry;
    return PropertyTable<Self>("loot_entry", Text::tr("One outcome of a roll."))
        .asset("item", &Self::item, Item::kind, Text::tr("With none, this outcome is to get nothing."))
        .number("weight", &Self::weight, {0, 100000}, Text::tr("Its chance, against the sum of all weights."))
        .number("amount", &Self::amount, {0, 100000}, Text::tr("In place of the item's own amount; 0 keeps that."));
}

PropertyTable<LootTable> LootTable::table()
{
    using Self = LootTable;
    return PropertyTable<Self>(kind, Text::tr("Items, chosen by weighted chance."))
        .integer("rolls", &Self::rolls, {1, 20}, Text::tr("How many times an entry is chosen."))
        .list("entries", &Self::entries, 256, Text::tr("What a roll can give."));
}

std::vector<LootEntry> LootTable::roll(Random& random) const
{
    std::vector<LootEntry> won;
    for (int i = 0; i < rolls; ++i) {
        if (const LootEntry* entry = random.byWeight(entries); entry && !entry->item.isEmpty())
            won.push_back(*entry);
    }
    return won;
}

} // namespace skerry
