#pragma once

#include "resources/kit/MeshBuilder.h"

namespace skerry::kit {

// Weapons have the middle of the fist at the origin, and point along +Z with their top toward +Y.
void drawSword(MeshBuilder& builder);
void drawHammer(MeshBuilder& builder);
// The origin is just behind the head, so that an arrow which stops at a wall sticks in it.
void drawArrow(MeshBuilder& builder);

Model makeSword();
Model makeHammer();
Model makeBow(); // its clip "draw" pulls the string
Model makeArrow();
Model makePistol();
Model makeRifle();
Model makeShotgun();
Model makeGrenade();

} // namespace skerry::kit
