#include "runtime/simulation/Gearing.h"

#include <QJsonArray>

namespace skerry {

namespace {

void sumEffects(const World& world, Actor& actor)
{
    Effects sum;
    for (const ItemId id : actor.gear.worn) {
        if (const KnownItem* known = world.items().find(id)) {
            const Effects& more = known->item;
            sum = {sum.health + more.health, sum.protection + more.protection, sum.speed + more.speed,
                   sum.damage + more.damage, sum.accuracy + more.accuracy};
        }
    }
    actor.gear.effects = {sum.health, std::min(sum.protection, 0.9F), std::max(sum.speed, -0.9F),
                          std::max(sum.damage, -0.9F), std::min(sum.accuracy, 0.9F)};
    actor.health = std::min(actor.health, mostHealth(world, actor));
}

void addAmmo(Gear& gear, Ammo kind, int count)
{
    if (kind != Ammo::None)
        gear.reserve(kind) = std::min(Gear::mostAmmo, gear.reserve(kind) + count);
}

bool hasRoomFor(const Gear& gear, Ammo kind)
{
    return kind != Ammo::None && gear.reserve(kind) < Gear::mostAmmo;
}

int weaponIndex(const Gear& gear, ItemId item)
{
    const auto found = std::ranges::find(gear.weapons, item, &CarriedWeapon::item);
    return found == gear.weapons.end() ? -1 : static_cast<int>(found - gear.weapons.begin());
}

ItemId& slotFor(Gear& gear, const Item& item)
{
    return gear.worn[static_cast<size_t>(item.slot)];
}

void giveWeapon(Gear& gear, ItemId id, const Weapon& weapon, int shots)
{
    int loaded = 0;
    if (weaponIndex(gear, id) < 0 && gear.weapons.size() < Gear::mostWeapons) {
        loaded = weapon.ammo == Ammo::None ? weapon.magazine : std::min(shots, weapon.magazine);
        gear.weapons.push_back({id, loaded});
        if (gear.weapons.size() == 1)
            gear.held = 0;
    }
    addAmmo(gear, weapon.ammo, shots - loaded);
}

void hold(Actor& actor, int weapon)
{
    if (std::exchange(actor.gear.held, weapon) == weapon)
        return;
    actor.deed = {};
    actor.trigger.burstLeft = 0;
}

/// The shots go back to the reserve, so that the weapon can lie empty.
void removeWeapon(Actor& actor, int index, const Weapon& weapon)
{
    Gear& gear = actor.gear;
    addAmmo(gear, weapon.ammo, gear.weapons[static_cast<size_t>(index)].loaded);
    if (gear.held == index)
        hold(actor, -1);
    gear.held -= gear.held > index ? 1 : 0;
    gear.weapons.erase(gear.weapons.begin() + index);
}

} // namespace

const Weapon* heldWeapon(const World& world, const Actor& actor)
{
    const KnownItem* known = actor.gear.held < 0 ? nullptr : world.items().find(actor.gear.heldItem());
    return known && known->weapon ? &*known->weapon : nullptr;
}

std::optional<int> shotsLeft(const World& world, const Actor& actor, const CarriedWeapon& carried)
{
    const KnownItem* known = world.items().find(carried.item);
    if (!known || !known->weapon || known->weapon->ammo == Ammo::None ||
        (world.traitsOf(actor).hasEndlessAmmo && actor.role != Role::Player))
        return std::nullopt;
    return carried.loaded + actor.gear.reserve(known->weapon->ammo);
}

float mostHealth(const World& world, const Actor& actor)
{
    return world.traitsOf(actor).health + actor.gear.effects.health;
}

bool hasUseFor(const World& world, const Actor& actor, ItemId item)
{
    const KnownItem* known = world.items().find(item);
    if (!known)
        return false;
    const Gear& gear = actor.gear;
    switch (known->item.type) {
    case ItemType::Health:
        return actor.health < mostHealth(world, actor);
    case ItemType::Armour:
        return actor.armour < world.traitsOf(actor).mostArmour;
    case ItemType::Ammo:
        return hasRoomFor(gear, known->item.ammo);
    case ItemType::Weapon:
        return known->weapon && (weaponIndex(gear, item) < 0 ? gear.weapons.size() < Gear::mostWeapons
                                                             : hasRoomFor(gear, known->weapon->ammo));
    case ItemType::Equipment:
        return std::ranges::count(gear.worn, item) + std::ranges::count(gear.pack, item) == 0 &&
               (gear.pack.size() < Gear::packSize || gear.worn[static_cast<size_t>(known->item.slot)] == ItemId::None);
    case ItemType::Key:
        break;
    }
    return true;
}

void giveItem(const World& world, Actor& actor, ItemId item, float amount)
{
    if (!hasUseFor(world, actor, item))
        return;
    const KnownItem& known = *world.items().find(item);
    if (amount <= 0)
        amount = known.item.amount;
    switch (known.item.type) {
    case ItemType::Health:
        actor.health = std::min(mostHealth(world, actor), actor.health + amount);
        break;
    case ItemType::Armour:
        actor.armour = std::min(world.traitsOf(actor).mostArmour, actor.armour + amount);
        break;
    case ItemType::Ammo:
        addAmmo(actor.gear, known.item.ammo, static_cast<int>(amount));
        break;
    case ItemType::Key:
        ++actor.keys;
        break;
    case ItemType::Weapon:
        giveWeapon(actor.gear, item, *known.weapon, static_cast<int>(amount));
        break;
    case ItemType::Equipment:
        if (ItemId& slot = slotFor(actor.gear, known.item); slot == ItemId::None)
            slot = item;
        else
            actor.gear.pack.push_back(item);
        sumEffects(world, actor);
    }
}

void equipItem(World& world, Actor& actor, ItemId item)
{
    Gear& gear = actor.gear;
    const KnownItem* known = world.items().find(item);
    if (const int weapon = weaponIndex(gear, item); weapon >= 0 && weapon != gear.held) {
        hold(actor, weapon);
    } else if (known && std::erase(gear.pack, item) > 0) {
        if (const ItemId before = std::exchange(slotFor(gear, known->item), item); before != ItemId::None)
            gear.pack.push_back(before);
        sumEffects(world, actor);
    } else {
        return;
    }
    world.announce({events::equipped, actor.id, actor.chest(), world.traitsOf(actor).equipSound});
}

void unequipItem(World& world, Actor& actor, ItemId item)
{
    Gear& gear = actor.gear;
    if (item == ItemId::None)
        return;
    if (item == gear.heldItem())
        hold(actor, -1);
    if (std::ranges::count(gear.worn, item) > 0 && gear.pack.size() < Gear::packSize) {
        std::ranges::replace(gear.worn, item, ItemId::None);
        gear.pack.push_back(item);
        sumEffects(world, actor);
    }
}

void discardItem(World& world, Actor& actor, ItemId item)
{
    Gear& gear = actor.gear;
    const KnownItem* known = world.items().find(item);
    const int weapon = weaponIndex(gear, item);
    if (!known || (weapon < 0 && std::ranges::count(gear.worn, item) + std::ranges::count(gear.pack, item) == 0))
        return;
    if (weapon >= 0 && known->weapon)
        removeWeapon(actor, weapon, *known->weapon);
    std::ranges::replace(gear.worn, item, ItemId::None);
    std::erase(gear.pack, item);
    sumEffects(world, actor);
    // Under one shot, or dropping and taking a weapon would make ammunition.
    constexpr float empty = 0.5F;
    world.dropItem(item, actor.position(), empty).isDiscarded = true;
}

QJsonObject gearToJson(const World& world, const Actor& actor)
{
    const auto pathOf = [&](ItemId id) {
        const KnownItem* known = world.items().find(id);
        return known ? known->path.text() : QString();
    };
    const Gear& gear = actor.gear;
    QJsonArray weapons;
    for (const CarriedWeapon& carried : gear.weapons)
        weapons.append(QJsonObject{{"item", pathOf(carried.item)}, {"loaded", carried.loaded}});
    QJsonArray worn;
    for (const ItemId id : gear.worn) {
        if (id != ItemId::None)
            worn.append(pathOf(id));
    }
    QJsonArray pack;
    for (const ItemId id : gear.pack)
        pack.append(pathOf(id));
    QJsonObject ammo;
    for (size_t kind = 1; kind < ammoKinds; ++kind)
        ammo[ammoNames()[static_cast<qsizetype>(kind)]] = gear.ammo[kind];
    return {{"health", actor.health}, {"armour", actor.armour}, {"weapons", weapons}, {"held", pathOf(gear.heldItem())},
            {"worn", worn},           {"pack", pack},           {"ammo", ammo}};
}

void gearFromJson(const World& world, Actor& actor, const QJsonObject& json)
{
    const auto idOf = [](const QJsonValue& path) { return itemIdOf(AssetPath(path.toString())); };
    Gear& gear = actor.gear = {};
    for (const QJsonValue carried : json["weapons"].toArray()) {
        if (const KnownItem* known = world.items().find(idOf(carried["item"])); known && known->weapon)
            giveWeapon(gear, idOf(carried["item"]), *known->weapon, std::clamp(carried["loaded"].toInt(), 0, 1000));
    }
    gear.held = weaponIndex(gear, idOf(json["held"]));
    for (size_t kind = 1; kind < ammoKinds; ++kind)
        addAmmo(gear, static_cast<Ammo>(kind),
                std::clamp(json["ammo"][ammoNames()[static_cast<qsizetype>(kind)]].toInt(), 0, Gear::mostAmmo));
    const auto isEquipment = [&](ItemId id) {
        const KnownItem* known = world.items().find(id);
        return known && known->item.type == ItemType::Equipment;
    };
    for (const QJsonValue path : json["worn"].toArray()) {
        if (isEquipment(idOf(path)))
            giveItem(world, actor, idOf(path));
    }
    for (const QJsonValue path : json["pack"].toArray()) {
        if (isEquipment(idOf(path)) && gear.pack.size() < Gear::packSize)
            gear.pack.push_back(idOf(path));
    }
    actor.armour = std::clamp(static_cast<float>(json["armour"].toDouble(actor.armour)), 0.0F, 100000.0F);
    actor.health =
        std::clamp(static_cast<float>(json["health"].toDouble(actor.health)), 1.0F, mostHealth(world, actor));
}

} // namespace skerry
