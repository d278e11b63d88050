#include "editor/ui/CameraControls.h"

#include <QKeyEvent>

namespace skerry {

CameraControls::CameraControls(EditorCamera& camera, std::function<void()> refocus, std::function<void(bool)> moved)
    : m_camera(camera), m_refocus(std::move(refocus)), m_moved(std::move(moved))
{
    m_flightTimer.setInterval(16);
    m_flightTimer.callOnTimeout([this] { fly(); });
}

bool CameraControls::handle(QEvent& event, int viewHeight)
{
    if (const auto* wheel = dynamic_cast<QWheelEvent*>(&event)) {
        m_refocus();
        m_camera.zoom(static_cast<float>(wheel->angleDelta().y()) / 120);
        m_moved(isBusy());
        return true;
    }
    if (const auto* key = dynamic_cast<QKeyEvent*>(&event); key && isBusy()) {
        if (event.type() == QEvent::KeyPress)
            m_heldKeys.insert(key->key());
        else if (event.type() == QEvent::KeyRelease && !key->isAutoRepeat())
            m_heldKeys.remove(key->key());
        // During a flight W and E are not shortcuts.
        event.accept();
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(&event);
    if (!mouse)
        return false;

    if (isBusy()) {
        if (event.type() == QEvent::MouseMove)
            drag(*mouse, viewHeight);
        else if (event.type() == QEvent::MouseButtonRelease && mouse->button() == m_button)
            stop();
        return true;
    }
    if (!mouse->isBeginEvent() && event.type() != QEvent::MouseButtonDblClick)
        return false;
    if (mouse->button() == Qt::LeftButton && !mouse->modifiers().testFlag(Qt::AltModifier))
        return false;
    m_button = mouse->button();
    m_lastPosition = mouse->position();
    m_refocus();
    if (m_button == Qt::RightButton) {
        m_flightTimer.start();
        m_flightClock.start();
    }
    return true;
}

void CameraControls::stop()
{
    m_flightTimer.stop();
    m_heldKeys.clear();
    if (std::exchange(m_button, Qt::NoButton) != Qt::NoButton)
        m_moved(false);
}

void CameraControls::drag(const QMouseEvent& event, int viewHeight)
{
    const QPointF step = event.position() - std::exchange(m_lastPosition, event.position());
    const glm::vec2 pixels(step.x(), step.y());
    // In a top, front or side view the right button pans, so that the view is not lost by accident.
    if (m_button == Qt::RightButton ? m_camera.isParallel() : event.modifiers().testFlag(Qt::ShiftModifier))
        m_camera.pan(pixels, static_cast<float>(viewHeight));
    else if (m_button == Qt::RightButton)
        m_camera.look(pixels);
    else
        m_camera.orbit(pixels);
    m_moved(true);
}

void CameraControls::fly()
{
    const auto axis = [this](int positive, int negative) {
        return int(m_heldKeys.contains(positive)) - int(m_heldKeys.contains(negative));
    };
    const glm::vec3 direction(axis(Qt::Key_D, Qt::Key_A), axis(Qt::Key_E, Qt::Key_Q), axis(Qt::Key_W, Qt::Key_S));
    const float seconds = static_cast<float>(m_flightClock.restart()) / 1000;
    if (direction == glm::vec3(0))
        return;
    m_camera.fly(glm::normalize(direction), m_heldKeys.contains(Qt::Key_Shift) ? seconds * 3 : seconds);
    m_moved(true);
}

} // namespace skerry
