#pragma once

#include "plugins/city/editor/VoxelTool.h"

namespace skerry::city {

/// The brush's settings, and the materials to choose from.
QWidget* makeVoxelPanel(VoxelTool& tool, Workbench& bench);

} // namespace skerry::city
