#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addMindsEditor(EditorRegistry& registry);

} // namespace skerry
