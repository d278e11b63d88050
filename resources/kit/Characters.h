#pragma once

#include "resources/kit/Model.h"

namespace skerry::kit {

// Each is 1.8 m tall and keeps within 1,300 triangles, since the engine often draws without a GPU.
Model makeHero();
Model makeVillager();
Model makeGuard();
Model makeArcher();
Model makeFarmer();
Model makeScavenger();
Model makeBrute();
Model makeImp();
Model makeStalker();
Model makeGhoul();
Model makeWarden();

} // namespace skerry::kit
