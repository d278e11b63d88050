#pragma once

#include "runtime/scene/Level.h"

namespace skerry {

/// A three-way merge of stored levels, property by property. Nothing if both sides changed one value differently, or
/// one changed an entity that the other removed.
std::optional<Level> mergeLevels(const Level& base, const Level& ours, const Level& theirs);

} // namespace skerry
