#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

/// The editor and the runtime with every built-in plugin.
EditorRegistry builtinEditor();

} // namespace skerry
