#pragma once

#include "runtime/scene/Scenery.h"

namespace skerry {

/// A marker of thin rods along lines in world space, for what has no surface of its own.
std::shared_ptr<const Scenery> makeWireframe(const std::vector<std::vector<glm::vec3>>& lines, glm::vec4 color);

} // namespace skerry
