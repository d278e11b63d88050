#pragma once

#include "plugins/terrain/runtime/Raster.h"
#include "runtime/core/Random.h"

namespace skerry {

// Heights and cells are in metres. Soil is only moved, so the mean height stays.

/// Lets whatever is steeper than `restingSlope`, in degrees, slide down a little.
void erodeThermally(Excerpt<float>& heights, glm::vec2 cell, float restingSlope);

/// Lets drops of rain run down, carving gullies and leaving their load where the ground levels out.
void erodeByRain(Excerpt<float>& heights, glm::vec2 cell, int drops, Random random);

} // namespace skerry
