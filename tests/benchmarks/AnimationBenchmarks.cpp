#include "plugins/animation/runtime/CharacterPresenter.h"
#include "plugins/animation/runtime/ClipClock.h"
#include "tests/support/Game.h"

#include <benchmark/benchmark.h>

namespace skerry {

namespace {

/// Runners of four kinds, half of them armed, in rows 1.2 m apart that begin just in front of the player.
std::unique_ptr<Game> runningCrowd(int count)
{
    auto game =
        std::make_unique<Game>("start: {player_start: {}}\na: {character: {archetype: kit/archer.archetype.yaml}}\n"
                               "b: {character: {archetype: kit/stalker.archetype.yaml}}\nc: {character: {}}\n"
                               "d: {character: {archetype: kit/brute.archetype.yaml}}");
    game->step();
    const std::array kinds{game->actor("a").traits, game->actor("b").traits, game->actor("c").traits,
                           game->actor("d").traits};
    (*game)->removeActors([](const Actor& actor) { return actor.role != Role::Player; });
    const auto side = static_cast<int>(std::ceil(std::sqrt(count)));
    for (int index = 0; index < count; ++index) {
        const int row = index / side;
        const glm::vec3 place = glm::vec3(index % side - side / 2, 0, -4 - row) * 1.2F;
        Actor& actor = (*game)->addActor(kinds[index % kinds.size()], place, static_cast<float>(index));
        actor.body.velocity = forwardOf(actor.yaw) * static_cast<float>(1 + index % 5);
        actor.body.isGrounded = true;
    }
    return game;
}

void clipClockTick(benchmark::State& state)
{
    const auto game = runningCrowd(static_cast<int>(state.range()));
    for ([[maybe_unused]] const auto iteration : state)
        (*game)->system<ClipClock>().tick(**game);
}

void crowdPoses(benchmark::State& state)
{
    const auto game = runningCrowd(static_cast<int>(state.range()));
    CharacterPresenter presenter;
    float seconds = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        (*game)->system<ClipClock>().tick(**game);
        state.ResumeTiming();
        Frame frame((*game)->cameraBetweenTicks(1), {1280, 720});
        frame.seconds = seconds += tickSeconds;
        presenter.draw(**game, 1, frame);
        state.counters["meshes"] = static_cast<double>(frame.draws().size());
    }
}

BENCHMARK(clipClockTick)
    ->Name("animation/tick")
    ->Arg(200)
    ->Arg(5000)
    ->UseRealTime()
    ->Iterations(600)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(crowdPoses)
    ->Name("animation/frame")
    ->Arg(200)
    ->Arg(5000)
    ->UseRealTime()
    ->Iterations(600)
    ->Unit(benchmark::kMillisecond);

} // namespace

} // namespace skerry
