#pragma once

#include "runtime/draw/Camera.h"

namespace skerry {

/// A camera that flies, or orbits the point that it is focused on. Drags are in pixels.
class EditorCamera {
public:
    const Camera& camera() const { return m_camera; }
    glm::vec3 focus() const { return m_camera.position + m_camera.forward() * m_distance; }

    void look(glm::vec2 drag);
    void orbit(glm::vec2 drag);
    void pan(glm::vec2 drag, float viewHeight);

    /// Positive steps go nearer.
    void zoom(float steps);

    /// `direction` is right, up and forward.
    void fly(glm::vec3 direction, float seconds);

    /// Keeps the view, and orbits what lies at this distance ahead from now on.
    void setFocusDistance(float distance);

    void frame(const Bounds& bounds);

private:
    Camera m_camera{{0, 8, 14}, 0, glm::radians(-28.0F)};
    float m_distance = 16;
};

} // namespace skerry
