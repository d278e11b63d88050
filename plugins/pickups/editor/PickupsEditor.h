#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addPickupsEditor(EditorRegistry& registry);

} // namespace skerry
