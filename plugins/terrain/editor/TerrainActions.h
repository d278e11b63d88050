#pragma once

#include "plugins/terrain/editor/HeightmapFile.h"
#include "plugins/terrain/editor/LevelTerrain.h"

class QWidget;

namespace skerry {

/// Selects the current terrain and brings all of it into view, since new ground may have buried the camera.
void frameTerrain(Workbench& bench, QWidget* window);

/// The dialog stays open, so that one seed can be tried after another.
void askAndGenerateTerrain(Workbench& bench, QWidget* window);

void askAndExportHeightmap(Workbench& bench, QWidget* window);

/// The heights as they are seen, paths included. Returns the path written.
Result<QString> exportHeightmap(const TerrainScenery& terrain, const QString& path, PngDepth depth = PngDepth::Sixteen);

} // namespace skerry
