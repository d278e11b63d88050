#pragma once

#include "runtime/scene/Level.h"
#include "runtime/scene/Sound.h"

namespace skerry {

enum class WinCondition : uint8_t { Keys, Boss };

struct Rules {
    int keys = 3;
    WinCondition win = WinCondition::Boss;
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
            .asset("boss_sound", &Self::bossSound, Sound::kind, Text::tr("Played when the boss arrives."))
            .asset("victory_sound", &Self::victorySound, Sound::kind, Text::tr("Played on winning."))
            .asset("defeat_sound", &Self::defeatSound, Sound::kind, Text::tr("Played when the player dies."));
    }
};

} // namespace skerry
