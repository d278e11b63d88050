#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

/// Lets the Problems dock offer another asset, from the project or from disk, for one whose file is missing.
void addRelinkFix(EditorRegistry& registry);

} // namespace skerry
