#pragma once

#include "plugins/lighting/editor/SheetTracing.h"

namespace skerry::light {

/// For each texel, its ambient light and its share of the sun.
using LightImage = std::vector<glm::vec4>;

/// Blurs as far as each texel's noise calls for, and only along links, so never round a corner or through a wall. Then
/// buried texels take their darkest neighbour's light, so that blending brings in neither black nor a leak.
LightImage denoise(const TracedSheet& sheet);

/// Makes both sides of each seam agree.
void stitch(LightImage& image, const TexelSheet& sheet, const Charts& charts);

} // namespace skerry::light
