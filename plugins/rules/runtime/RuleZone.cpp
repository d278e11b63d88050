#include "plugins/rules/runtime/RuleZone.h"

#include <glm/gtc/matrix_transform.hpp>

namespace skerry {

namespace {

/// Whoever stands on a floor that is level with a zone's top is not in it.
constexpr float zoneSkin = 0.05F;

} // namespace

RuleZone::RuleZone(const glm::mat4& transform, glm::vec3 size)
{
    m_frame[3] = transform[3];
    for (int index = 0; index < 3; ++index) {
        const float scale = glm::length(glm::vec3(transform[index]));
        size[index] *= scale;
        if (scale > 1e-6F)
            m_frame[index] = transform[index] / scale;
    }
    m_box = {{-size.x / 2, 0, -size.z / 2}, {size.x / 2, size.y, size.z / 2}};
}

glm::mat4 RuleZone::transform() const
{
    return glm::scale(m_frame, size());
}

glm::vec3 RuleZone::nearestTo(glm::vec3 point) const
{
    return transformPoint(m_frame, glm::clamp(toLocal(point), m_box.min, m_box.max));
}

bool RuleZone::isTouchedBy(const Actor& actor) const
{
    const auto [radius, height] = actor.body.shape;
    return isCrossed({m_box.min - glm::vec3(radius, height, radius), m_box.max + glm::vec3(radius, -zoneSkin, radius)},
                     actor);
}

bool RuleZone::isTroddenBy(const Actor& actor) const
{
    return isCrossed({m_box.min - up * zoneSkin, m_box.max - up * zoneSkin}, actor);
}

bool RuleZone::isCrossed(const Bounds& box, const Actor& actor) const
{
    const glm::vec3 from = toLocal(actor.previousPosition);
    const glm::vec3 to = toLocal(actor.position());
    const float length = glm::distance(from, to);
    if (const float distance = box.distanceTo(to); distance == 0 || distance > length)
        return distance == 0;
    const auto span = box.span({from, (to - from) / length});
    return span && span->first <= length;
}

} // namespace skerry
