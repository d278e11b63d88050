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
Model makeCottage();
Model makeBarn();
Model makeWindmill();
Model makeFence();
Model makeWell();
Model makePillar();

Model makeGate();
Model makeFlag();
Model makeCrate();
Model makeBarrel();
Model makeLantern();

Model makeKey();
Model makeHeart();
Model makeShield();
Model makeAmmoBox();
Model makeQuiver();
Model makeHelmet();
Model makeVest();
Model makeBoots();

} // namespace skerry::kit
