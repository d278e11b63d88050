#pragma once

#include "runtime/simulation/Archetype.h"

namespace skerry {

enum class Growth : uint8_t { Time, Wave };

/// How fast a source spawns at one stage of its growth.
struct SpawnPace {
    float interval = 0;
    int batch = 1;
};

struct SpawnSource : CharacterTraits {
    AssetPath spawnTable;
    float radius = 4;
    bool isRunning = true;
    int maxAlive = 3;
    int total = 0;
    float playerDistance = 3;
    float unseenDistance = 10;
    AssetPath spawnSound{"kit/spawn.ogg"};

    float interval = 5;
    int batch = 1;
    Growth growth = Growth::Time;
    float intervalFactor = 1;
    float leastInterval = 0.5F;
    float batchGrowth = 0;
    int mostBatch = 50;

    /// `stage` is minutes, or waves that are over.
    SpawnPace paceAt(float stage) const;

    static PropertyTable<SpawnSource> table();
};

} // namespace skerry
