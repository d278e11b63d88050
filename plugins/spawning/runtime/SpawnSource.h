#pragma once

#include "runtime/simulation/CharacterTraits.h"

namespace skerry {

struct SpawnSource : CharacterTraits {
    float radius = 4;
    float interval = 5;
    int maxAlive = 3;
    int total = 0;
    AssetPath spawnSound{"kit/spawn.ogg"};

    static PropertyTable<SpawnSource> table()
    {
        using Self = SpawnSource;
        return addWithRoleTo(
            PropertyTable<Self>("spawn_source", Text::tr("Makes characters on the navmesh around it."))
                .number("radius", &Self::radius, {0, 200, "m"},
                        Text::tr("They appear within this distance, and not within 3 m of the player."))
                .number("interval", &Self::interval, {0, 3600, "s"},
                        Text::tr("From one to the next. The first comes at once."))
                .integer("max_alive", &Self::maxAlive, {1, 5000},
                         Text::tr("It waits while this many of its own are alive."))
                .integer("total", &Self::total, {0, 1000000}, Text::tr("It stops after this many; 0 is no end."))
                .asset("spawn_sound", &Self::spawnSound, Sound::kind, Text::tr("Played where one appears.")));
    }
};

} // namespace skerry
