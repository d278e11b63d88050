#pragma once

#include "runtime/scene/AssetStore.h"
#include "runtime/simulation/Gear.h"

namespace skerry {

struct KnownItem {
    AssetPath path;
    Item item; ///< Its name is never empty.
    std::optional<Weapon> weapon;
};

/// The loaded items, by id.
class ItemCatalog {
public:
    explicit ItemCatalog(const AssetStore& assets);

    /// Null for an item that is not loaded.
    const KnownItem* find(ItemId id) const;

private:
    std::map<ItemId, KnownItem> m_items;
};

} // namespace skerry
