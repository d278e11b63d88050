#pragma once

#include "runtime/core/FileGroup.h"
#include "runtime/scene/Level.h"

// The tiles of levels/NAME.level.yaml are the files levels/NAME.tiles/ENTITY/TILE.tile. One file a tile lets two
// branches that paint different places merge.

namespace skerry {

/// Replaces the tiles of every entity with those on disk.
Status readTiles(const QString& levelPath, Level& level);

/// What turns the files of `before` into those of `after`, relative to the project.
FileChanges tileChanges(const QString& levelPath, const Level& before, const Level& after);

} // namespace skerry
