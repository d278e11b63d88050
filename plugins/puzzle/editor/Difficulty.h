#pragma once

#include "plugins/puzzle/runtime/Solver.h"

#include <QStringList>

namespace skerry::puzzle {

enum class Difficulty : uint8_t { Easy, Medium, Hard };

/// As files and commands spell them, in order.
QStringList difficultyNames();
QString labelOf(Difficulty difficulty);

/// How many pieces a careful player takes back, on average: one who always goes on where there is least choice and
/// sees a dead end at once, but does not look ahead. The pattern must be solvable.
float takeBacksOf(const Layers& layers, PieceCounts supply, Effort& effort);

/// The number of take-backs at which each difficulty begins.
inline constexpr std::array<float, 3> fewestTakeBacks{0, 4, 25};

Difficulty difficultyOf(float takeBacks);

} // namespace skerry::puzzle
