#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addRulesEditor(EditorRegistry& registry);

} // namespace skerry
