#pragma once

#include "runtime/simulation/World.h"

// How characters gain, wear and give up items.

namespace skerry {

/// Null for bare hands.
const Weapon* heldWeapon(const World& world, const Actor& actor);

/// Loaded and in reserve, for one of the character's weapons. Nothing for one that never runs out.
std::optional<int> shotsLeft(const World& world, const Actor& actor, const CarriedWeapon& carried);

float mostHealth(const World& world, const Actor& actor);

/// Whether taking the item would change anything.
bool hasUseFor(const World& world, const Actor& actor, ItemId item);

/// An amount of 0 is the item's own. Equipment is worn if its slot is free, and a first weapon is held.
void giveItem(const World& world, Actor& actor, ItemId item, float amount = 0);

/// Holds a carried weapon, or wears something from the pack, where what it replaces goes.
void equipItem(World& world, Actor& actor, ItemId item);

/// Moves worn equipment to the pack if there is room, or puts a held weapon away.
void unequipItem(World& world, Actor& actor, ItemId item);

/// Leaves a weapon or a piece of equipment at the character's feet.
void discardItem(World& world, Actor& actor, ItemId item);

/// Health, armour and gear by asset path, for saved games and for carrying over to another level. Keys are left out.
QJsonObject gearToJson(const World& world, const Actor& actor);

/// Items that are not loaded are left out.
void gearFromJson(const World& world, Actor& actor, const QJsonObject& json);

} // namespace skerry
