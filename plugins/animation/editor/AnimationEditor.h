#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addAnimationEditor(EditorRegistry& registry);

} // namespace skerry
