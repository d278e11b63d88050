#pragma once

#include "runtime/core/Geometry.h"

#include <span>

namespace skerry {

/// The smallest convex shape around the points, facing out. Points in one plane give both its sides.
std::vector<Triangle> convexHullOf(std::span<const glm::vec3> points);

std::vector<Triangle> trianglesOf(const Bounds& box);

} // namespace skerry
