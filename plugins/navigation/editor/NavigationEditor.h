#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addNavigationEditor(EditorRegistry& registry);

} // namespace skerry
