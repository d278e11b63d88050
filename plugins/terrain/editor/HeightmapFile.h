#pragma once

#include "plugins/terrain/runtime/Heightmap.h"
#include "runtime/core/Result.h"

namespace skerry {

/// Reads an 8- or 16-bit PNG, or a square of little-endian 16-bit samples (.r16), with every bit kept.
Result<Heightmap::Data> readHeightmapFile(const QString& path);

} // namespace skerry
