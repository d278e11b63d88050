#include "editor/ui/WindowHost.h"

#include <QCoreApplication>
#include <QVBoxLayout>
#include <QWindow>

namespace skerry {

WindowHost::WindowHost(QWindow* window) : m_window(window)
{
    window->setFlags(window->flags() | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    QWidget* container = createWindowContainer(window);
    container->setAttribute(Qt::WA_TransparentForMouseEvents);
    container->setAcceptDrops(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(container);

    setMinimumSize(320, 200);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setTabletTracking(true);
    setAcceptDrops(true);
}

bool WindowHost::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::Wheel:
    case QEvent::TabletPress:
    case QEvent::TabletMove:
    case QEvent::TabletRelease:
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
    case QEvent::FocusOut:
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::DragLeave:
    case QEvent::Drop:
        QCoreApplication::sendEvent(m_window, event);
        return true;
    default:
        return QWidget::event(event);
    }
}

} // namespace skerry
