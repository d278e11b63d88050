#pragma once

#include "runtime/scene/Level.h"

namespace skerry {

/// Paint, plantings, soils and paths name layers and kinds by their places in the lists. When an edit has removed or
/// moved rows, this makes them follow their rows.
Entity followTerrainRows(const Entity& before, Entity after);

} // namespace skerry
