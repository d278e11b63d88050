#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// One tick of a player who follows the navmesh to each key and then to the boss, fights what is in the way, and heals
/// when hurt. It only looks at the world: all that it does goes through the same actions as a person's hands.
Actions scriptedActions(const World& world);

} // namespace skerry
