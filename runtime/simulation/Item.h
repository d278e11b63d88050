#pragma once

#include "runtime/core/Random.h"
#include "runtime/simulation/Weapon.h"

namespace skerry {

enum class ItemType : uint8_t { Health, Armour, Ammo, Key, Weapon, Equipment };

enum class Slot : uint8_t { Head, Body, Feet, Charm };
inline constexpr size_t slotCount = 4;
QStringList slotNames();

/// What wearing something changes. All add up; shares of 0.1 are ten per cent.
struct Effects {
    float health = 0;
    float protection = 0;
    float speed = 0;
    float damage = 0;
    float accuracy = 0;

    /// One number by which equipment can be ranked.
    float worth() const { return health / 100 + protection + speed + damage + accuracy / 2; }

    void fields(auto& archive) { archive(health, protection, speed, damage, accuracy); }
};

struct Item : Effects {
    static constexpr auto kind = "item";

    QString name;
    ItemType type = ItemType::Health;
    AssetPath model{"kit/heart.glb"};
    AssetPath icon;
    AssetPath sound{"kit/pickup.ogg"};
    float amount = 35;
    Ammo ammo = Ammo::Bullets;
    AssetPath weapon;
    Slot slot = Slot::Body;

    static PropertyTable<Item> table();
};

struct LootEntry {
    AssetPath item;
    float weight = 1;
    float amount = 0;

    static PropertyTable<LootEntry> table();
};

struct LootTable {
    static constexpr auto kind = "loot";

    int rolls = 1;
    std::vector<LootEntry> entries;

    /// One entry for each roll, but for those that come up with no item.
    std::vector<LootEntry> roll(Random& random) const;

    static PropertyTable<LootTable> table();
};

} // namespace skerry
