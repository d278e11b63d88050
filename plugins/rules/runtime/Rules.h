#pragma once

#include "runtime/scene/Level.h"
#include "runtime/scene/Sound.h"

namespace skerry {

enum class WinCondition : uint8_t { Keys, Boss };

enum class Mishap : uint8_t { Kill, Respawn };

struct Rules {
    int keys = 3;
    WinCondition win = WinCondition::Boss;
    Mishap outOfBounds = Mishap::Kill;
    AssetPath bossSound{"kit/boss.ogg"};
    AssetPath victorySound{"kit/victory.ogg"};
    AssetPath defeatSound{"kit/defeat.ogg"};

    static PropertyTable<Rules> table()
    {
        using Self = Rules;
        return PropertyTable<Self>("rules", Text::tr("How the level is won. A level without rules is free play."))
            .integer("keys", &Self::keys, {0, 100},
                     Text::tr("The keys to collect. Placed bosses stay away until then."))
            .choice("win", &Self::win, {"keys", "boss"},
                    Text::tr("Win by the keys alone, or by the keys and then the death of every boss."))
            .choice("out_of_bounds", &Self::outOfBounds, {"kill", "respawn"},
                    Text::tr("What deep water and a fall off the world do to the player."))
            .asset("boss_sound", &Self::bossSound, Sound::kind, Text::tr("Played when the boss arrives."))
            .asset("victory_sound", &Self::victorySound, Sound::kind, Text::tr("Played on winning."))
            .asset("defeat_sound", &Self::defeatSound, Sound::kind, Text::tr("Played when the player dies."));
    }
};

} // namespace skerry
