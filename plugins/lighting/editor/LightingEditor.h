#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addLightingEditor(EditorRegistry& registry);

} // namespace skerry
