#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addSpawningEditor(EditorRegistry& registry);

} // namespace skerry
