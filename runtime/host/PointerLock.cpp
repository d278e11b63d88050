#include "runtime/host/PointerLock.h"

#include <QCursor>
#include <QWindow>

namespace skerry {

PointerLock::PointerLock(QWindow& window) : m_window(window), m_home(QCursor::pos())
{
    m_window.setCursor(Qt::BlankCursor);
    m_window.setMouseGrabEnabled(true);
    QCursor::setPos(center());
    m_last = QCursor::pos();
}

PointerLock::~PointerLock()
{
    m_window.setMouseGrabEnabled(false);
    m_window.unsetCursor();
    QCursor::setPos(m_home);
}

QPoint PointerLock::center() const
{
    return m_window.mapToGlobal(QPoint(m_window.width() / 2, m_window.height() / 2));
}

glm::vec2 PointerLock::takeMotion()
{
    // Asking for the position, instead of reading events, cannot mistake our own warp for movement.
    const QPoint now = QCursor::pos();
    const QPoint motion = now - std::exchange(m_last, now);
    if ((now - center()).manhattanLength() > std::min(m_window.width(), m_window.height()) / 8) {
        QCursor::setPos(center());
        m_last = QCursor::pos();
    }
    return {motion.x(), motion.y()};
}

} // namespace skerry
