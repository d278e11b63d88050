#include "tests/support/Game.h"

#include <benchmark/benchmark.h>

namespace skerry {

namespace {

/// The player runs in circles and fires nine pellets on every tick, at a city or at a ring of enemies that stand still.
void tickUnderFire(benchmark::State& state, const QString& entities)
{
    Game game("start: {player_start: {health: 100000, gear: [{item: assets/gun.item.yaml}]}}\n" + entities,
              {{"assets/gun.item.yaml", "{format: 1, type: weapon, weapon: assets/gun.weapon.yaml}"},
               {"assets/gun.weapon.yaml", "{format: 1, fire_mode: automatic, fire_rate: 60, pellets: 9, ammo: none, "
                                          "magazine: 0, damage: 9, scenery_damage: 8}"}});
    for ([[maybe_unused]] const auto iteration : state)
        game.step({{0, Actions::fullMove}, {20, 0}, {Button::Fire}});
    state.counters["hits"] = game.heard["hit"] + game.heard["impact"];
}

void fireAtEnemies(benchmark::State& state)
{
    QString entities;
    for (int i = 0; i < state.range(); ++i) {
        const glm::vec3 place = forwardOf(static_cast<float>(i)) * (22.0F + static_cast<float>(i % 16));
        entities += QString("e%1: {position: [%2, 0, %3], character: {health: 100000, speed: 0}}\n")
                        .arg(i)
                        .arg(place.x)
                        .arg(place.z);
    }
    tickUnderFire(state, entities);
}

void fireAtCity(benchmark::State& state)
{
    tickUnderFire(state, "town: {position: [0, 0.1, 0], city: {seed: 7, size: [128, 128]}}");
}

BENCHMARK(fireAtEnemies)
    ->Name("weapons/enemies")
    ->Arg(10)
    ->Arg(1000)
    ->UseRealTime()
    ->Iterations(1200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(fireAtCity)->Name("weapons/city")->UseRealTime()->Iterations(1200)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace skerry
