#pragma once

#include "runtime/core/Geometry.h"

namespace skerry {

/// A level rectangle with a floor of its own, such as a city's. Terrain rises or sinks to meet its edge, and leaves it
/// the inside.
struct GroundPad {
    glm::mat4 transform{1}; ///< It lies around this origin, at a height of 0.
    glm::vec2 size{};
    float shoulder = 0; ///< How far out the ground is eased toward it.

    bool operator==(const GroundPad&) const = default;
};

} // namespace skerry
