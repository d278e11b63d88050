#pragma once

#include "runtime/scene/Level.h"
#include "runtime/scene/Sound.h"

namespace skerry {

enum class WinCondition : uint8_t { Keys, Boss, Puzzles, Links };

enum class Mishap : uint8_t { Kill, Respawn };

struct Rules {
    int keys = 3;
    WinCondition win = WinCondition::Boss;
    Mishap outOfBounds = Mishap::Kill;
    bool showsTheWay = true;
    QString bossMessage;
    AssetPath bossSound{"kit/boss.ogg"};
    AssetPath victorySound{"kit/victory.ogg"};
    AssetPath defeatSound{"kit/defeat.ogg"};

    static PropertyTable<Rules> table()
    {
        using Self = Rules;
        return PropertyTable<Self>("rules", Text::tr("How the level is won. A level without rules is free play."))
            .integer("keys", &Self::keys, {0, 100},
                     Text::tr("The keys to collect. Placed bosses stay away until then. None are needed to win by "
                              "puzzles or links, unless this is set."))
            .choice("win", &Self::win, {"keys", "boss", "puzzles", "links"},
                    Text::tr("Win by the keys alone; by the keys and the death of every boss; by the keys and every "
                             "puzzle; or only when a link says so."))
            .choice("out_of_bounds", &Self::outOfBounds, {"kill", "respawn"},
                    Text::tr("What deep water and a fall off the world do to the player."))
            .flag("shows_the_way", &Self::showsTheWay, Text::tr("The compass marks the nearest key, puzzle or boss."))
            .text("boss_message", &Self::bossMessage,
                  Text::tr("Shown when the boss arrives, in place of the usual words."))
            .asset("boss_sound", &Self::bossSound, Sound::kind, Text::tr("Played when the boss arrives."))
            .asset("victory_sound", &Self::victorySound, Sound::kind, Text::tr("Played on winning."))
            .asset("defeat_sound", &Self::defeatSound, Sound::kind, Text::tr("Played when the player dies."))
            .presets([](Self& rules) { rules.keys = rules.win >= WinCondition::Puzzles ? 0 : Rules().keys; });
    }
};

} // namespace skerry
