#include "runtime/simulation/ItemCatalog.h"

namespace skerry {

ItemId itemIdOf(const AssetPath& path)
{
    return path.isEmpty() ? ItemId::None : static_cast<ItemId>(hashOf(path));
}

ItemCatalog::ItemCatalog(const AssetStore& assets)
{
    for (const AssetReference& asset : assets.loaded()) {
        const auto item = asset.kind == Item::kind ? assets.findTable<Item>(asset.path) : nullptr;
        if (!item)
            continue;
        KnownItem known{asset.path, *item, {}};
        if (known.item.name.isEmpty())
            known.item.name = labelOf(QFileInfo(asset.path.text()).baseName());
        if (const auto weapon = item->type == ItemType::Weapon ? assets.findTable<Weapon>(item->weapon) : nullptr)
            known.weapon = *weapon;
        m_items.emplace(itemIdOf(asset.path), std::move(known));
    }
}

const KnownItem* ItemCatalog::find(ItemId id) const
{
    const auto found = m_items.find(id);
    return found == m_items.end() ? nullptr : &found->second;
}

} // namespace skerry
