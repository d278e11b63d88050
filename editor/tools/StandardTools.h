#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

/// For a problem with a component that has no effect. Its subject is the component, and its fix removes that.
inline constexpr auto unusedComponentCode = "unused_component";

/// The tools, overlays, view modes, handles and fixes that belong to no plugin.
void addStandardTools(EditorRegistry& registry);

} // namespace skerry
