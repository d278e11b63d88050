#pragma once

#include "runtime/navigation/NavPlan.h"

namespace skerry {

/// Runs Recast's stages on one tile and gives Detour's bytes for it: none where nothing is walkable.
/// Tiles can be built on any number of threads at once.
Result<QByteArray> buildNavTile(const NavSettings& settings, const NavPlan::Tile& tile);

} // namespace skerry
