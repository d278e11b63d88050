#pragma once

#include "runtime/navigation/NavMarks.h"
#include "runtime/navigation/NavPlan.h"
#include "runtime/scene/Level.h"

namespace skerry {

MarkedBox markedBoxOf(const Placed<NavVolume>& volume);

/// One for each way.
std::vector<PlacedLink> leapsOf(const Placed<NavLink>& link);

/// The `navigation` component, or else the defaults around the player start.
Placed<NavSettings> navSettingsOf(const Level& level);

} // namespace skerry
