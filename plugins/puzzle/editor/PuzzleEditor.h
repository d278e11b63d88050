#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addPuzzleEditor(EditorRegistry& registry);

} // namespace skerry
