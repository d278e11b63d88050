#pragma once

#include "plugins/city/runtime/CityPlan.h"
#include "plugins/city/runtime/Sketch.h"

namespace skerry::city {

/// How deep the ground is, in cells. Its lowest layer is bedrock.
inline constexpr int groundDepth = 4;

void sketchGround(Sketch& sketch, const Rect& ground);

/// Markings and traffic, which keep out of `taken`: the locked lots that stand in the road.
void sketchRoad(Sketch& sketch, const Road& road, const std::vector<Rect>& taken, float clutter, int seed);

/// Its pavement and lamps, and the building or plaza on it. `number` is its place among the plan's lots.
void sketchLot(Sketch& sketch, const Lot& lot, int number);

void sketchBridge(Sketch& sketch, const Bridge& bridge);

} // namespace skerry::city
