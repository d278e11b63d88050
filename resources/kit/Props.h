#pragma once

#include "resources/kit/Model.h"

namespace skerry::kit {

// Whatever stands on the ground reaches this far below its origin, so that it can stand on a slope.
constexpr float footingDepth = 0.4;

Model makeTree();
Model makePine();
Model makeRock();
Model makePalm();
Model makeBush();
Model makeGrass();

Model makeHouse();
Model makeFence();
Model makeWell();
Model makePillar();

Model makeKey();
Model makeHeart();

} // namespace skerry::kit
