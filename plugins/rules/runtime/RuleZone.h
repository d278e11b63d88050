#pragma once

#include "runtime/simulation/Actor.h"

namespace skerry {

/// A box that stands on an entity's position, and turns and scales with it.
class RuleZone {
public:
    RuleZone(const glm::mat4& transform, glm::vec3 size);

    /// Carries a box of a metre each way, with the origin in the middle of its base, onto this one.
    glm::mat4 transform() const;
    Bounds bounds() const { return m_box.transformed(m_frame); }
    glm::vec3 size() const { return m_box.size(); }
    glm::vec3 center() const { return transformPoint(m_frame, m_box.center()); }
    glm::vec3 axis(int index) const { return m_frame[index]; }

    glm::vec3 nearestTo(glm::vec3 point) const;
    bool contains(glm::vec3 point) const { return m_box.distanceTo(toLocal(point)) == 0; }

    /// Whether a character has touched it on its way through this tick, however fast it went.
    bool isTouchedBy(const Actor& actor) const;
    /// The same for the feet alone.
    bool isTroddenBy(const Actor& actor) const;

private:
    glm::vec3 toLocal(glm::vec3 point) const { return (point - glm::vec3(m_frame[3])) * glm::mat3(m_frame); }
    bool isCrossed(const Bounds& box, const Actor& actor) const;

    glm::mat4 m_frame{1}; ///< Of unit scale.
    Bounds m_box;
};

template <typename Component>
RuleZone zoneOf(const Placed<Component>& placed)
{
    return {placed.transform, placed.component.size};
}

} // namespace skerry
