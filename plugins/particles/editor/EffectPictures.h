#pragma once

#include "plugins/particles/runtime/EffectLook.h"

#include <QImage>

namespace skerry {

/// How an effect is shown on its own: aimed so that it is seen from the side, and tinted as earth would.
inline const Burst shownBurst{.direction = {0.6F, 0.8F, 0}, .tint = {0.8F, 0.6F, 0.4F}};

/// The space that an effect's particles take up over its whole time.
Bounds extentOf(const EffectLook& look);

/// The effect at its fullest.
QImage thumbnailOf(const EffectLook& look, int side);

} // namespace skerry
