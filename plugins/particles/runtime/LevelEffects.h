#pragma once

#include "plugins/particles/runtime/Effect.h"

namespace skerry {

/// The effects that the game plays by itself.
struct LevelEffects {
    AssetPath hit{"kit/hit.effect.yaml"};
    AssetPath death{"kit/death.effect.yaml"};
    AssetPath heal{"kit/heal.effect.yaml"};
    AssetPath conversion{"kit/conversion.effect.yaml"};
    AssetPath pickup{"kit/pickup.effect.yaml"};
    AssetPath spawn{"kit/spawn.effect.yaml"};
    AssetPath muzzleFlash{"kit/muzzle_flash.effect.yaml"};
    AssetPath impact{"kit/impact.effect.yaml"};
    AssetPath dust{"kit/dust.effect.yaml"};
    AssetPath splash{"kit/splash.effect.yaml"};
    AssetPath explosion{"kit/explosion.effect.yaml"};
    AssetPath victory{"kit/victory.effect.yaml"};

    std::vector<AssetPath> all() const
    {
        return {hit, death, heal, conversion, pickup, spawn, muzzleFlash, impact, dust, splash, explosion, victory};
    }

    static PropertyTable<LevelEffects> table()
    {
        using Self = LevelEffects;
        constexpr auto kind = Effect::kind;
        return PropertyTable<Self>(
                   "effects", Text::tr("The level's own particles, in place of the kit's. An empty one shows none."))
            .asset("hit", &Self::hit, kind, Text::tr("On a character that is hurt."))
            .asset("death", &Self::death, kind, Text::tr("On one that dies."))
            .asset("heal", &Self::heal, kind, Text::tr("At the feet of one that is healed."))
            .asset("conversion", &Self::conversion, kind, Text::tr("At the feet of one whose role changes."))
            .asset("pickup", &Self::pickup, kind, Text::tr("Where an item is taken, or a checkpoint reached."))
            .asset("spawn", &Self::spawn, kind, Text::tr("Where a character appears."))
            .asset("muzzle_flash", &Self::muzzleFlash, kind, Text::tr("On a gun that fires."))
            .asset("impact", &Self::impact, kind, Text::tr("Where a shot or a blow meets scenery."))
            .asset("dust", &Self::dust, kind,
                   Text::tr("Under jumps, landings and sprinting feet, and where walls crumble."))
            .asset("splash", &Self::splash, kind, Text::tr("Where feet or shots go into water."))
            .asset("explosion", &Self::explosion, kind, Text::tr("As made, for a blast with a radius of 4 m."))
            .asset("victory", &Self::victory, kind, Text::tr("On the winner, and on a puzzle that is solved."));
    }
};

} // namespace skerry
