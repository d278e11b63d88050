#pragma once

#include "runtime/scene/Level.h"

namespace skerry {

/// To the millimetre, which keeps level files short.
glm::vec3 tidied(glm::vec3 vector);

/// The entity with the given transform relative to its parent. Of position, rotation and scale it sets only those that
/// change. Shear cannot be expressed, and is dropped.
Entity withLocalTransform(Entity entity, const glm::mat4& local);

/// The same in world space, under the parent that the entity has in `level`.
Entity withWorldTransform(const Entity& entity, const glm::mat4& world, const Level& level);

/// The rotation of a transform, without its scale.
glm::mat3 axesOf(const glm::mat4& transform);

} // namespace skerry
