#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addBlockoutEditor(EditorRegistry& registry);

} // namespace skerry
