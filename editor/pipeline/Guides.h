#pragma once

#include "runtime/core/Geometry.h"
#include "runtime/core/Property.h"

namespace skerry {

/// A point of a component that can be dragged in the viewport.
struct Handle {
    glm::vec3 position{};
    glm::vec3 axis{}; ///< Of unit length; zero to drag over the ground.

    /// The properties to set for a new position. Values out of range are ignored.
    std::function<Fields(glm::vec3)> moveTo;
};

/// How the editor shows what has no mesh: radii, volumes, paths. All is in world space.
struct Guides {
    std::vector<std::vector<glm::vec3>> lines;
    std::vector<Handle> handles;

    /// A level circle, with a handle on its rim in the given direction.
    void addRadius(const QString& property, glm::vec3 center, float radius, glm::vec3 direction = {1, 0, 0});

    /// The outline of a volume that is centred on a point, with a handle on each side. The property is its size along
    /// X and Z; `height` is only for show.
    void addVolume(const QString& property, glm::vec3 center, glm::vec2 size, float height);
};

} // namespace skerry
