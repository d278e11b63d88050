#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addCombatEditor(EditorRegistry& registry);

} // namespace skerry
