#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

/// For a problem whose subject is the name of a damaged tile of its entity.
FixEntry discardTileFix();

} // namespace skerry
