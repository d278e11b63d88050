#pragma once

#include "plugins/puzzle/runtime/Play.h"
#include "runtime/simulation/Input.h"

namespace skerry::puzzle {

/// Adds the input of one tick that brings a board nearer to its solution, by hand and buttons as a player would.
/// It adds nothing to a board that is solved or cannot be.
void addNextMove(const Puzzle& puzzle, const Play& play, TickInput& input);

} // namespace skerry::puzzle
