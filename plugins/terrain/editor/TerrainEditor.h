#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addTerrainEditor(EditorRegistry& registry);

} // namespace skerry
