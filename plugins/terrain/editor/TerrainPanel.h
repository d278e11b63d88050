#pragma once

#include "plugins/terrain/editor/TerrainTool.h"

class QWidget;

namespace skerry {

/// A button for each of a tool's options, over the settings that go with the chosen one. The tool must outlive it.
QWidget* makeTerrainPanel(TerrainTool& tool, Workbench& bench);

} // namespace skerry
