#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

namespace events {
/// One bullet, from the muzzle; the amount is how far it went.
inline constexpr QLatin1String bullet("bullet");
/// The ray that found what that bullet was aimed at, in the same form.
inline constexpr QLatin1String sighted("sighted");
inline constexpr QLatin1String readied("readied");
inline constexpr QLatin1String clicked("clicked");
} // namespace events

/// One tick of a gun, a bow or a thrown weapon: draws, fires and reloads by the character's intent.
void workWeapon(World& world, Actor& actor, const Weapon& weapon);

} // namespace skerry
