#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

/// Plays a character's actions, and edits which clip each has and when its events fall. `type` must have a look.
Preview makeMotionPreview(const ComponentType& type, const Workbench& bench, const Preview::Edit& edit);

} // namespace skerry
