#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Starts a strike, or takes one a tick further and lands its blow at the clip's event. With no `blade` it is the
/// character's own.
void workStrike(World& world, Actor& actor, const Weapon* blade);

} // namespace skerry
