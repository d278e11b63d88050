#include "editor/tools/EditorCamera.h"

#include <algorithm>

namespace skerry {

void EditorCamera::look(glm::vec2 drag)
{
    constexpr float radiansPerPixel = 0.005F;
    m_camera.yaw = wrapAngle(m_camera.yaw - drag.x * radiansPerPixel);
    m_camera.pitch = std::clamp(m_camera.pitch - drag.y * radiansPerPixel, -pi / 2, pi / 2);
}

void EditorCamera::orbit(glm::vec2 drag)
{
    const glm::vec3 pivot = focus();
    look(drag);
    m_camera.position = pivot - m_camera.forward() * m_distance;
}

void EditorCamera::pan(glm::vec2 drag, float viewHeight)
{
    const float metresPerPixel = 2 * m_distance * std::tan(m_camera.fieldOfView / 2) / viewHeight;
    m_camera.position += (m_camera.above() * drag.y - m_camera.right() * drag.x) * metresPerPixel;
}

void EditorCamera::zoom(float steps)
{
    const glm::vec3 pivot = focus();
    setFocusDistance(m_distance * std::pow(0.84F, steps));
    m_camera.position = pivot - m_camera.forward() * m_distance;
}

void EditorCamera::fly(glm::vec3 direction, float seconds)
{
    const float speed = std::clamp(m_distance * 0.6F, 6.0F, 200.0F);
    m_camera.position +=
        (m_camera.right() * direction.x + up * direction.y + m_camera.forward() * direction.z) * speed * seconds;
}

void EditorCamera::setFocusDistance(float distance)
{
    m_distance = std::clamp(distance, 0.5F, Camera::farPlane / 2);
}

void EditorCamera::frame(const Bounds& bounds)
{
    const float radius = std::max(glm::length(bounds.size()) / 2, 2.0F);
    setFocusDistance(radius / std::sin(m_camera.fieldOfView / 2) * 1.1F);
    m_camera.position = bounds.center() - m_camera.forward() * m_distance;
}

} // namespace skerry
