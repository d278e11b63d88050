#pragma once

#include "plugins/city/runtime/GridSurface.h"

namespace skerry::city {

/// Draws the districts in view, each as finely as its distance asks, and only those interiors that the camera is in or
/// looks into through a large enough opening. The other openings are veiled.
void drawSurface(const GridSurface& surface, const VoxelSource& source, const glm::mat4& toWorld, Frame& frame);

} // namespace skerry::city
