#pragma once

#include "plugins/puzzle/runtime/Boards.h"
#include "runtime/draw/Frame.h"

namespace skerry::puzzle {

/// The words for a board that is in use: its grids' names, what is left on the tray, the controls and a message.
void addBoardHud(Frame& frame, const Boards::Site& site, const Play& play, const QString& message);

/// Such as "× 3".
QString pileText(const Puzzle& puzzle, const Play& play, Kind kind);

} // namespace skerry::puzzle
