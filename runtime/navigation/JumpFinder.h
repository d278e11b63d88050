#pragma once

#include "runtime/navigation/Surroundings.h"
#include "runtime/navigation/TilePolygons.h"

namespace skerry {

/// Flies the plan's jumper off a tile's rims, and keeps the jumps and drops that lead somewhere new.
std::vector<TileLink> findJumps(const NavPlan& plan, const AgentCells& agent, const Floors& floors,
                                std::span<const NavRim> rims, Surroundings& surroundings);

} // namespace skerry
