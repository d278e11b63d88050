#pragma once

#include <recastnavigation/Recast.h>

namespace skerry {

/// Makes Recast's simplified outlines safe to cut into polygons, where it would leave a gap without a word.
void mendOutlines(rcContourSet& contours);

} // namespace skerry
