#include "runtime/host/InventoryPage.h"

#include "runtime/host/ItemCard.h"
#include "runtime/simulation/Gearing.h"

namespace skerry {

namespace {

struct InventoryRows {
    /// `inUse` is what is held, or worn in the item's slot.
    void add(ItemId id, ItemId inUse, const QString& note)
    {
        const KnownItem* item = world.items().find(id);
        if (!item)
            return;
        const bool isInUse = id == inUse;
        const KnownItem* replaced = isInUse ? nullptr : world.items().find(inUse);
        const auto commanding = [&](const QString& name) {
            return
                [command = Command{.name = name, .text = item->path.text()}, perform = run](int) { perform(command); };
        };
        const QStringList verbs = item->weapon ? QStringList{Text::tr("Hold"), Text::tr("Put away")}
                                               : QStringList{Text::tr("Wear"), Text::tr("Take off")};
        rows.push_back({.label = item->item.name,
                        .choose = commanding(isInUse ? "unequip" : "equip"),
                        .value = note,
                        .clear = commanding("drop"),
                        .chooseHint = verbs[isInUse ? 1 : 0],
                        .clearHint = Text::tr("Drop"),
                        .drawAside = [&shown = world, item, replaced](Sheet& sheet, const QRectF& area) {
                            drawItemCard(sheet, area, shown, *item, replaced);
                        }});
    }

    const World& world;
    std::function<void(const Command&)> run;
    std::vector<MenuRow> rows{};
};

} // namespace

MenuPage inventoryPage(const World& world, const std::function<void(const Command&)>& run)
{
    const Actor nobody;
    const Actor& player = world.player() ? *world.player() : nobody;
    const Gear& gear = player.gear;
    InventoryRows list{world, run};

    list.rows.push_back(MenuRow::heading(gear.weapons.empty() ? Text::tr("No weapons") : Text::tr("Weapons")));
    for (const CarriedWeapon& carried : gear.weapons) {
        QStringList note;
        if (carried.item == gear.heldItem())
            note.append(Text::tr("In hand"));
        if (const auto shots = shotsLeft(world, player, carried))
            note.append("× " + QString::number(*shots));
        list.add(carried.item, gear.heldItem(), note.join("  "));
    }
    const bool isBare = std::ranges::count(gear.worn, ItemId::None) == slotCount;
    list.rows.push_back(MenuRow::heading(isBare ? Text::tr("Nothing worn") : Text::tr("Worn")));
    for (size_t slot = 0; slot < slotCount; ++slot)
        list.add(gear.worn[slot], gear.worn[slot], slotLabel(static_cast<Slot>(slot)));
    list.rows.push_back(MenuRow::heading(Text::tr("Pack: %1 of %2").arg(gear.pack.size()).arg(Gear::packSize)));
    for (const ItemId id : gear.pack) {
        if (const KnownItem* known = world.items().find(id))
            list.add(id, gear.worn[static_cast<size_t>(known->item.slot)], slotLabel(known->item.slot));
    }
    return {
        .title = Text::tr("Inventory"), .rows = std::move(list.rows), .style = MenuPage::Style::List, .hasAside = true};
}

} // namespace skerry
