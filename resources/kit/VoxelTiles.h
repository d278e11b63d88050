#pragma once

#include <QImage>

namespace skerry::kit {

// The sheet of the voxel materials: 8 by 3 tiles of 32 texels, each for 2 m. Most are pale, for a palette to tint.
QImage makeVoxelTiles();

} // namespace skerry::kit
