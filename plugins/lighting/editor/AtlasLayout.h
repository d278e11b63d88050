#pragma once

#include "plugins/lighting/runtime/LightBake.h"
#include "plugins/lighting/runtime/LightScene.h"
#include "runtime/core/Progress.h"

namespace skerry::light {

inline constexpr int widestAtlas = 4096;

/// A bake with its charts made and its lightmaps placed, and no light yet: one for each ground, and then one for each
/// surface that has a density. Charts are taken from `earlier` where they fit. The density is halved until all fits.
Result<LightBake> layOutAtlas(const LightScene& scene, BakeQuality quality, const LightBake* earlier,
                              const Progress& progress);

} // namespace skerry::light
