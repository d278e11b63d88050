#pragma once

#include "plugins/terrain/runtime/Flora.h"
#include "plugins/terrain/runtime/Patches.h"

namespace skerry {

/// Adds the plants in view, each in the detail that its distance and the thickness of the growth around allow.
void drawFlora(const Flora& flora, const Ground& ground, const Patches& patches, const glm::mat4& toWorld,
               Frame& frame);

} // namespace skerry
