#pragma once

#include "plugins/city/runtime/Sketch.h"

// Lettering in a script of the city's own. Each sign is put in the frame of an edge, in front of the wall at Z = 0.

namespace skerry::city {

/// Flat on the wall, some bays long and a metre and a quarter high.
void hangFascia(Sketch& sketch, const Edge& edge, int level, int bays, Dice dice);

/// Stands out from the wall, and reads downward from both sides.
void hangBlade(Sketch& sketch, const Edge& edge, int level, int height, Dice dice);

/// A large lit board, some bays long.
void hangBillboard(Sketch& sketch, const Edge& edge, int level, int bays, Dice dice);

inline constexpr int billboardHeight = 16;

} // namespace skerry::city
