#pragma once

#include "editor/document/Workbench.h"

class QWidget;

namespace skerry {

/// Previews a heightmap and asks for its extent, and for a raw file's size. Then imports it and adds its terrain.
void askAndImportHeightmap(const QString& file, Workbench& bench, QWidget* window);

} // namespace skerry
