#pragma once

#include "plugins/puzzle/runtime/Solver.h"

#include <QString>

namespace skerry::puzzle {

/// The exact number of solutions, in decimal digits. Nothing if it takes more than the effort, or too much memory.
std::optional<QString> countSolutions(const Layers& layers, PieceCounts supply, Effort& effort);

} // namespace skerry::puzzle
