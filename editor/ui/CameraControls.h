#pragma once

#include "editor/tools/EditorCamera.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

#include <functional>

class QEvent;
class QMouseEvent;

namespace skerry {

/// Flies, orbits, pans and zooms the editor's camera by a window's events.
class CameraControls {
public:
    /// `refocus` is called before a gesture, and `moved` after each change and at the gesture's end.
    CameraControls(EditorCamera& camera, std::function<void()> refocus, std::function<void(bool isMoving)> moved);

    /// Says whether the event was for the camera. `viewHeight` is in the units of the event.
    bool handle(QEvent& event, int viewHeight);

    bool isBusy() const { return m_button != Qt::NoButton; }
    void stop();

private:
    void drag(const QMouseEvent& event, int viewHeight);
    void fly();

    EditorCamera& m_camera;
    std::function<void()> m_refocus;
    std::function<void(bool)> m_moved;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_lastPosition;
    QSet<int> m_heldKeys;
    QTimer m_flightTimer;
    QElapsedTimer m_flightClock;
};

} // namespace skerry
