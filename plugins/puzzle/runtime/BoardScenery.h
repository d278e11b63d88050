#pragma once

#include "plugins/puzzle/runtime/Play.h"
#include "runtime/scene/Scenery.h"

namespace skerry::puzzle {

class BoardPainter;

/// What of a board stands still: its frame, its empty grids and its target. It is solid.
std::shared_ptr<const Scenery> makeBoardScenery(const SceneryRequest& request);

/// The pieces on its tray, for the editor.
std::shared_ptr<const Scenery> makeBoardMarker(const SceneryRequest& request);

/// What a box around the whole board takes up, in the board's space.
Bounds boundsOf(const BoardLayout& layout);

/// `glowing` is the kind whose top piece glows, if any.
void paintTray(BoardPainter& painter, const Puzzle& puzzle, const Play& play, std::optional<Kind> glowing);

/// Emissive, at half strength.
inline constexpr float pointedGlow = 0.5F;

} // namespace skerry::puzzle
