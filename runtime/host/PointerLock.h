#pragma once

#include <QPoint>

#include <glm/glm.hpp>

class QWindow;

namespace skerry {

/// While it lives the pointer is hidden and stays in the window, and its movement is read as turning.
class PointerLock {
public:
    explicit PointerLock(QWindow& window);
    ~PointerLock();
    PointerLock(const PointerLock&) = delete;
    PointerLock& operator=(const PointerLock&) = delete;

    /// The pixels moved since the last call.
    glm::vec2 takeMotion();

private:
    QPoint center() const;

    QWindow& m_window;
    QPoint m_home;
    QPoint m_last;
};

} // namespace skerry
