#pragma once

#include "runtime/draw/Camera.h"

#include <QStringList>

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

    /// A parallel view along a direction, of the same focus. Turning the camera brings perspective back.
    void lookAlong(float yaw, float pitch);
    bool isParallel() const { return m_camera.parallelDistance > 0; }
    void setParallel(bool isParallel) { m_camera.parallelDistance = isParallel ? m_distance : 0; }

    void takeView(const Camera& camera) { m_camera = camera; }

    /// For bookmarks. Text that is not from toText() changes nothing.
    QString toText() const;
    void restore(const QString& text);

private:
    Camera m_camera{{0, 8, 14}, 0, glm::radians(-28.0F)};
    float m_distance = 16;
};

} // namespace skerry
