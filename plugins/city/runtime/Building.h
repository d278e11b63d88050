#pragma once

#include "plugins/city/runtime/CityPlan.h"
#include "plugins/city/runtime/Sketch.h"

namespace skerry::city {

/// Steps 2 to 4 for one building. `number` tells its zones from those of all others.
void sketchBuilding(Sketch& sketch, const Lot& lot, int number);

} // namespace skerry::city
