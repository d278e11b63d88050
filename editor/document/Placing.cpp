#include "editor/document/Placing.h"

#include <glm/gtx/euler_angles.hpp>

namespace skerry {

namespace {

void setIfChanged(Entity& entity, const QString& property, glm::vec3 was, glm::vec3 now)
{
    const Range& range = typeOf<Placement>().find(property)->range;
    // NaN, from a parent with no volume, fails the comparison and changes nothing.
    if (glm::any(glm::greaterThan(glm::abs(now - was), glm::vec3(0.0005F))) && !glm::any(glm::isnan(now)))
        entity.placement.insert(property, glm::clamp(tidied(now), range.min, range.max));
}

} // namespace

glm::vec3 tidied(glm::vec3 vector)
{
    return glm::round(glm::dvec3(vector) * 1000.0) / 1000.0;
}

glm::mat3 axesOf(const glm::mat4& transform)
{
    const glm::vec3 z = directionOf(transform[2]);
    const glm::vec3 x = directionOf(glm::cross(glm::vec3(transform[1]), z));
    return x == glm::vec3(0) ? glm::mat3(1) : glm::mat3(x, glm::cross(z, x), z);
}

Entity withLocalTransform(Entity entity, const glm::mat4& local)
{
    const auto was = entity.get<Placement>();
    setIfChanged(entity, "position", was.position, local[3]);

    // A mirrored entity stays mirrored on the axes that it was.
    const glm::vec3 signs(1, was.scale.y < 0 ? -1 : 1, was.scale.z < 0 ? -1 : 1);
    const glm::mat3 axes = axesOf(local * composeTransform({}, {}, signs));
    const glm::vec3 scale(glm::dot(axes[0], glm::vec3(local[0])), glm::dot(axes[1], glm::vec3(local[1])),
                          glm::dot(axes[2], glm::vec3(local[2])));
    if (glm::any(glm::equal(scale, glm::vec3(0))))
        return entity;
    setIfChanged(entity, "scale", was.scale, scale);

    const glm::mat3 turn = axes - glm::mat3(composeTransform({}, was.rotation, glm::vec3(1)));
    if (glm::length(turn[0]) + glm::length(turn[1]) > 1e-4F) {
        glm::vec3 angles;
        glm::extractEulerAngleYXZ(glm::mat4(axes), angles.y, angles.x, angles.z);
        setIfChanged(entity, "rotation", was.rotation, glm::degrees(angles));
    }
    return entity;
}

Entity withWorldTransform(const Entity& entity, const glm::mat4& world, const Level& level)
{
    const EntityId parent = entity.parent();
    return withLocalTransform(entity, parent.isEmpty() ? world : glm::inverse(level.worldTransform(parent)) * world);
}

} // namespace skerry
