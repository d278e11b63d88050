#include "plugins/spawning/runtime/SpawnSource.h"

namespace skerry {

SpawnPace SpawnSource::paceAt(float stage) const
{
    const int grown = batch + static_cast<int>(std::min(batchGrowth * stage + 0.001F, 1e6F));
    return {std::max(interval * std::pow(intervalFactor, stage), std::min(interval, leastInterval)),
            std::min(grown, std::max(batch, mostBatch))};
}

PropertyTable<SpawnSource> SpawnSource::table()
{
    using Self = SpawnSource;
    return addWithRoleTo(
        PropertyTable<Self>("spawn_source", Text::tr("Makes characters on the navmesh around it."))
            .asset("table", &Self::spawnTable, SpawnTable::kind,
                   Text::tr("Draws an archetype for each character. What is set below overrides them all."))
            .number("radius", &Self::radius, {0, 200, "m"}, Text::tr("They appear within this distance."))
            .flag("running", &Self::isRunning, Text::tr("From the start. Otherwise an event must start it."))
            .integer("max_alive", &Self::maxAlive, {1, 5000},
                     Text::tr("It waits while this many of its own are alive."))
            .integer("total", &Self::total, {0, 1000000}, Text::tr("It stops after this many; 0 is no end."))
            .number("interval", &Self::interval, {0, 3600, "s"},
                    Text::tr("From one batch to the next, or from a wave's end to the next. The first comes at once."))
            .integer("batch", &Self::batch, {1, 5000}, Text::tr("How many come together."))
            .choice("growth", &Self::growth, {"time", "wave"},
                    Text::tr("It grows by the minute; or by the wave, which is a batch that must all die first."))
            .number("interval_factor", &Self::intervalFactor, {0.01F, 1},
                    Text::tr("Multiplies the interval, each minute or wave."))
            .number("least_interval", &Self::leastInterval, {0, 3600, "s"},
                    Text::tr("The interval shortens no further."))
            .number("batch_growth", &Self::batchGrowth, {0, 1000},
                    Text::tr("Is added to the batch, each minute or wave."))
            .integer("most_batch", &Self::mostBatch, {1, 5000}, Text::tr("The batch grows no further."))
            .number("player_distance", &Self::playerDistance, {0, 200, "m"},
                    Text::tr("None appears nearer to the player."))
            .number("unseen_distance", &Self::unseenDistance, {0, 400, "m"},
                    Text::tr("None appears nearer than this where the player is looking."))
            .asset("spawn_sound", &Self::spawnSound, Sound::kind, Text::tr("Played where one appears."))
            .group(Text::tr("Character")));
}

} // namespace skerry
