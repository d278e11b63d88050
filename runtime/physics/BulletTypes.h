#pragma once

#include "runtime/core/Geometry.h"

#include <LinearMath/btVector3.h>

// Only for sources that link Bullet themselves.

namespace skerry {

inline btVector3 toBullet(glm::vec3 vector)
{
    return {vector.x, vector.y, vector.z};
}

inline glm::vec3 fromBullet(const btVector3& vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

} // namespace skerry
