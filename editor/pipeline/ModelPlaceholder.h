#pragma once

#include "runtime/scene/Scenery.h"

namespace skerry {

/// The marker of a `model` whose file is missing or broken: a box with a question mark, which can be picked.
std::shared_ptr<const Scenery> makeModelPlaceholder(const SceneryRequest& request);

} // namespace skerry
