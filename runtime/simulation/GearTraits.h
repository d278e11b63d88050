#pragma once

#include "runtime/core/Text.h"
#include "runtime/scene/Sound.h"
#include "runtime/simulation/Item.h"

namespace skerry {

struct StartingItem {
    AssetPath item;
    float amount = 0;

    static PropertyTable<StartingItem> table()
    {
        using Self = StartingItem;
        return PropertyTable<Self>("gear", Text::tr("Something that a character starts with."))
            .asset("item", &Self::item, Item::kind, Text::tr("The first weapon is held."))
            .number("amount", &Self::amount, {0, 100000}, Text::tr("In place of the item's own amount; 0 keeps that."));
    }
};

/// How a character fights, and what it carries.
struct GearTraits {
    float damage = 8;
    float reach = 1;
    float strikeTime = 0.9F;
    float heavyFactor = 2;
    float armour = 0;
    float mostArmour = 100;
    std::vector<StartingItem> gear;
    bool hasEndlessAmmo = false;
    AssetPath drops;
    AssetPath carries;
    AssetPath equipSound;

    template <typename T>
    static PropertyTable<T> addTo(PropertyTable<T> table)
    {
        return table.group(Text::tr("Fighting and gear"))
            .number("damage", &T::damage, {0, 100000}, Text::tr("Of one strike without a melee weapon."))
            .number("reach", &T::reach, {0.1F, 10, "m"}, Text::tr("The widest gap between two bodies that it crosses."))
            .number("strike_time", &T::strikeTime, {0.1F, 5, "s"}, Text::tr("One whole strike."))
            .number("heavy_factor", &T::heavyFactor, {1, 10},
                    Text::tr("A heavy strike takes this many times as long, and is this many times as hard."))
            .number("armour", &T::armour, {0, 100000}, Text::tr("At the start. It takes damage before health does."))
            .number("most_armour", &T::mostArmour, {0, 100000}, Text::tr("Pickups raise armour up to this."))
            .template list<StartingItem>("gear", &T::gear, 32, Text::tr("Weapons, ammunition and equipment."))
            .flag("endless_ammo", &T::hasEndlessAmmo, Text::tr("It never runs out, unless it is the player."))
            .asset("drops", &T::drops, LootTable::kind, Text::tr("Rolled when it dies."))
            .asset("carries", &T::carries, Item::kind, Text::tr("Certain to be dropped when it dies, such as a key."))
            .asset("equip_sound", &T::equipSound, Sound::kind, Text::tr("Changing weapon or equipment."));
    }
};

} // namespace skerry
