#include "editor/tools/EditorCamera.h"

#include "runtime/core/Text.h"

#include <algorithm>

namespace skerry {

void EditorCamera::look(glm::vec2 drag)
{
    constexpr float radiansPerPixel = 0.005F;
    setParallel(false);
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
    setParallel(isParallel());
}

void EditorCamera::lookAlong(float yaw, float pitch)
{
    const glm::vec3 pivot = focus();
    m_camera.yaw = yaw;
    m_camera.pitch = pitch;
    m_camera.position = pivot - m_camera.forward() * m_distance;
    setParallel(true);
}

QString EditorCamera::toText() const
{
    QStringList numbers;
    for (const float number : {m_camera.position.x, m_camera.position.y, m_camera.position.z, m_camera.yaw,
                               m_camera.pitch, m_distance, m_camera.parallelDistance})
        numbers.append(numberText(number));
    return numbers.join(' ');
}

void EditorCamera::restore(const QString& text)
{
    const QStringList numbers = text.split(' ');
    if (numbers.size() != 7)
        return;
    const auto at = [&](int index) { return numbers[index].toFloat(); };
    m_camera = {{at(0), at(1), at(2)}, at(3), at(4)};
    setFocusDistance(at(5));
    setParallel(at(6) > 0);
}

void EditorCamera::frame(const Bounds& bounds)
{
    const float radius = std::max(glm::length(bounds.size()) / 2, 2.0F);
    setFocusDistance(radius / std::sin(m_camera.fieldOfView / 2) * 1.1F);
    m_camera.position = bounds.center() - m_camera.forward() * m_distance;
}

} // namespace skerry
