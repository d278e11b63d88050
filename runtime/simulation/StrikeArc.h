#pragma once

#include "runtime/simulation/Gearing.h"

namespace skerry {

/// The cosine of half the arc that a blow sweeps.
inline constexpr float narrowestStrikeFacing = 0.3F;

/// The widest gap between two bodies that a character's strike crosses, with what it holds.
inline float strikeReach(const World& world, const Actor& actor)
{
    const Weapon* held = heldWeapon(world, actor);
    return held && held->style == WeaponStyle::Melee ? held->range : world.traitsOf(actor).reach;
}

} // namespace skerry
