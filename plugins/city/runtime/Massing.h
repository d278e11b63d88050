#pragma once

#include "plugins/city/runtime/CityPlan.h"

namespace skerry::city {

/// Decides a lot's use and the shape of its building, from its cells and the designer's choice.
void shapeLot(Lot& lot, const City& city, const LotChoice& choice);

/// Joins some buildings that face each other across a road.
void planBridges(CityPlan& plan);

} // namespace skerry::city
