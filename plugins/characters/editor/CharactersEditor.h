#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addCharactersEditor(EditorRegistry& registry);

} // namespace skerry
