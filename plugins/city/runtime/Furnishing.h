#pragma once

#include "plugins/city/runtime/FloorPlan.h"
#include "plugins/city/runtime/Sketch.h"

namespace skerry::city {

/// Step 4 indoors, for one floor whose walls stand and whose doors are not cut yet. Furniture keeps to the bays that
/// are no way; all else is sunk into the floor or the walls, or hangs above the doors.
void furnishFloor(Sketch& sketch, const Lot& lot, const FloorPlan& plan, int floor);

} // namespace skerry::city
