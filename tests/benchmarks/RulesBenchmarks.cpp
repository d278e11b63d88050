#include "runtime/render/HudPainter.h"
#include "tests/support/Game.h"
#include "tests/support/ShellDriver.h"

#include <benchmark/benchmark.h>

namespace skerry {

namespace {

/// Each room has a gate that a timer keeps on the move, a platform, a trigger and three links.
QString wiredRooms(int rooms)
{
    QString entities = "start: {player_start: {}}\nflag: {checkpoint: {}}\n";
    for (int room = 0; room < rooms; ++room) {
        entities +=
            QString("room%1: {position: [%2, 0, %3], trigger: {}, timer: {seconds: %4, repeats: true}, counter: {}, "
                    "wiring: {links: [{when: timer, action: toggle_gate, target: gate%1, fires: always}, "
                    "{when: gate_opened, action: count, fires: always}, {action: stop_timer}]}}\n"
                    "gate%1: {parent: room%1, gate: {}}\nlift%1: {parent: room%1, position: [0, 0, 4], platform: {}}\n")
                .arg(room)
                .arg(200 + room % 25 * 9)
                .arg(room / 25 * 14)
                .arg(3 + room % 7);
    }
    return entities;
}

void rulesTick(benchmark::State& state)
{
    Game game(wiredRooms(static_cast<int>(state.range(0))));
    for ([[maybe_unused]] const auto iteration : state)
        game.step();
}

void saveAndResume(benchmark::State& state)
{
    Game game(wiredRooms(static_cast<int>(state.range(0))));
    game.run(5);
    for ([[maybe_unused]] const auto iteration : state)
        game.send(
            {.name = resumeCommand, .text = QString::fromUtf8(SavedGame{"main", {}, progressOf(*game)}.toBytes())});
}

/// The player turns, fires and is hurt all the while. The baseline paints each frame afresh.
void paintHud(benchmark::State& state, bool keepsPicture)
{
    Game game("start: {player_start: {health: 100000, gear: [{item: kit/rifle.item.yaml, amount: 999}]}}\n"
              "foe: {position: [0, 0, -30], character: {role: neutral}}\nkey: {position: [9, 0, 9], pickup: {item: "
              "key}}\ngoal: {rules: {}}");
    Presentation presentation(testRegistry().runtime, nullptr);
    const QSize size(static_cast<int>(state.range(0)) * 16 / 9, static_cast<int>(state.range(0)));
    std::vector<Hud> huds;
    for (int tick = 0; tick < 600; ++tick) {
        game.step({.look = {40, 0}, .buttons = {Button::Fire}});
        if (tick % 90 == 0)
            game->damage(game.player(), 7, game.actor("foe").id);
        presentation.hear(*game);
        huds.push_back(presentation.draw(*game, game->cameraBetweenTicks(1), 1, {size.width(), size.height()}).hud);
    }
    HudPainter painter;
    size_t frame = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        if (!keepsPicture)
            painter = {};
        benchmark::DoNotOptimize(painter.update(huds[frame++ % huds.size()], size));
    }
    double covered = 0;
    for (const QRect& area : painter.covered())
        covered += area.width() * area.height();
    state.counters["covered_share"] = covered / size.width() / size.height();
}

} // namespace

BENCHMARK(rulesTick)->Name("rules/tick")->Arg(10)->Arg(500)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(saveAndResume)
    ->Name("rules/save_and_resume")
    ->Arg(10)
    ->Arg(500)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(paintHud, ours, true)
    ->Name("hud/ours")
    ->Arg(720)
    ->Arg(2160)
    ->Iterations(600)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(paintHud, baseline, false)
    ->Name("hud/baseline")
    ->Arg(720)
    ->Arg(2160)
    ->Iterations(600)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

} // namespace skerry
