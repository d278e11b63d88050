#include "plugins/puzzle/runtime/PuzzleRuntime.h"

#include "plugins/puzzle/runtime/BoardPresenter.h"
#include "plugins/puzzle/runtime/BoardScenery.h"

namespace skerry {

void addPuzzleRuntime(RuntimeRegistry& registry)
{
    using puzzle::Boards;
    registry.addAssetKind<puzzle::PatternAsset>();
    registry.addComponent<puzzle::Board>(puzzle::makeBoardScenery);
    registry.addSystem<Boards>(Phase::Touch);
    registry.addPresenter<puzzle::BoardPresenter>("puzzle_boards");
    registry.tallies.insert("puzzles", [](const World& world) { return world.system<Boards>().tally(); });
    registry.commands.insert(puzzle::handCommand, [](World& world, const Command& command) {
        world.system<Boards>().poseHand(command.position, command.rotation);
    });
    registry.commands.insert(
        "solve_puzzle", [](World& world, const Command& command) { world.system<Boards>().solve(command.entity); });
    registry.commands.insert(
        "reset_puzzle", [](World& world, const Command& command) { world.system<Boards>().reset(command.entity); });
}

} // namespace skerry
