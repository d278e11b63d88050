#include "plugins/puzzle/runtime/Autoplay.h"

#include "plugins/puzzle/runtime/Boards.h"
#include "runtime/core/Geometry.h"

namespace skerry::puzzle {

namespace {

struct HandPose {
    glm::vec3 position{};
    glm::vec3 degrees{};
};

/// Of the eight ways to hold the carried piece flat, the one in which it lands on `piece`.
std::optional<HandPose> poseToLand(const Puzzle& puzzle, const Play& play, const Piece& piece)
{
    for (int way = 0; way < 8; ++way) {
        const glm::vec3 degrees(0, way < 4 ? 0 : 180, way % 4 * 90);
        for (const glm::vec2 block : puzzle.layout.blocksOf(piece)) {
            Play trial = play;
            trial.moveHand(
                puzzle,
                {{block, 0}, glm::quat_cast(composeTransform({}, degrees, glm::vec3(1))), play.hand().isGrabbing});
            if (const auto ghost = trial.ghost(puzzle);
                ghost && ghost->fit == Ghost::Fit::Fits && ghost->piece == piece)
                return HandPose{{block, 0}, degrees};
        }
    }
    return std::nullopt;
}

} // namespace

void addNextMove(const Puzzle& puzzle, const Play& play, TickInput& input)
{
    const Hint hint = play.isSolved() ? Hint() : hintFor(puzzle.pattern, play.pieces(), puzzle.solution);
    const bool places = hint.advice == Hint::Advice::Place;
    if (!places && hint.advice != Hint::Advice::TakeBack)
        return;
    // Above the board, where a piece goes back to the tray.
    HandPose pose{{0, puzzle.layout.panel().high.y + 2, 0}};
    const bool grabs = !play.hand().isGrabbing;
    if (play.carried().isCarried) {
        pose = places ? poseToLand(puzzle, play, hint.piece).value_or(pose) : pose;
    } else if (grabs) {
        const BlockCenters blocks =
            places ? play.pileFor(puzzle, hint.piece.shape)->blocks : puzzle.layout.blocksOf(hint.piece);
        pose = {{blocks.front(), 0}};
    }
    input.commands.push_back({.name = handCommand, .position = pose.position, .rotation = pose.degrees});
    input.actions.buttons.set(Button::Grab, grabs);
}

} // namespace skerry::puzzle
