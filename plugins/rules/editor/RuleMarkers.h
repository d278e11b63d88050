#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

/// How volumes, checkpoints and the routes of platforms show in the viewport, and their handles.
void addRuleMarkers(EditorRegistry& registry);

} // namespace skerry
