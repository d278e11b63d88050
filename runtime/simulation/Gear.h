#pragma once

#include "runtime/simulation/Item.h"

namespace skerry {

/// Stands for an item asset's path, as a plain value.
enum class ItemId : uint64_t { None = 0 };

ItemId itemIdOf(const AssetPath& path);

struct CarriedWeapon {
    ItemId item = ItemId::None;
    int loaded = 0;

    void fields(auto& archive) { archive(item, loaded); }
};

/// All that a character wears and carries. Change it through Gearing.h.
struct Gear {
    static constexpr size_t mostWeapons = 9;
    static constexpr size_t packSize = 12;
    static constexpr int mostAmmo = 999;

    std::vector<CarriedWeapon> weapons{};
    int held = -1;                     ///< Of `weapons`; -1 for bare hands.
    std::array<int, ammoKinds> ammo{}; ///< Beside what is loaded.
    std::array<ItemId, slotCount> worn{};
    std::vector<ItemId> pack{}; ///< Equipment that is not worn.
    Effects effects{};          ///< The sum over `worn`.

    ItemId heldItem() const { return held < 0 ? ItemId::None : weapons[static_cast<size_t>(held)].item; }
    int& reserve(Ammo kind) { return ammo[static_cast<size_t>(kind)]; }
    int reserve(Ammo kind) const { return ammo[static_cast<size_t>(kind)]; }

    void fields(auto& archive) { archive(weapons, held, ammo, worn, pack, effects); }
};

/// Never reused within a run.
enum class LooseId : uint32_t { None = 0 };

/// An item that lies in the world.
struct LooseItem {
    LooseId id = LooseId::None;
    ItemId item = ItemId::None;
    float amount = 0;     ///< 0 for the item's own.
    glm::vec3 position{}; ///< On the ground, once it has fallen.
    float fallSpeed = 0;
    bool isResting = false;
    bool isDiscarded = false; ///< Put down on purpose, so that the player takes it only with Use.
    int placed = -1;          ///< Which of the level's pickups it is, if any.

    void fields(auto& archive) { archive(id, item, amount, position, fallSpeed, isResting, isDiscarded, placed); }
};

} // namespace skerry
