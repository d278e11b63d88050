#pragma once

#include "runtime/host/Sheet.h"
#include "runtime/simulation/Goal.h"
#include "runtime/simulation/World.h"

// The parts of the HUD that show a world as it is.

namespace skerry {

/// Radians to the right of where the camera faces.
float bearingOf(glm::vec3 direction, const Camera& camera);

/// Health and armour.
void drawVitals(Sheet& sheet, const World& world, const Actor& player, float trailingHealth, qreal bottom);
/// The weapon in hand, its ammunition, and the others.
void drawArms(Sheet& sheet, const World& world, const Actor& player);
/// Keys, the objective and the time left.
void drawGoal(Sheet& sheet, const Goal& goal);
void drawCompass(Sheet& sheet, const Camera& camera, const Actor& player, const Goal& goal);
void drawBossHealth(Sheet& sheet, const World& world, const Actor& player);

} // namespace skerry
