#include "runtime/host/GameView.h"

#include <QCursor>
#include <QKeyEvent>
#include <QScreen>

namespace skerry {

GameView::GameView(std::unique_ptr<GameSession> session, RenderWindow& window, Speakers& speakers, GameSetup setup)
    : GameShell(std::move(session), &speakers, std::move(setup)), m_window(window), m_graphicsBefore(window.graphics())
{
    m_window.installEventFilter(this);
    m_window.setFrameSource([this](glm::vec2 size) {
        resize(size);
        return draw();
    });
    m_window.setInMotion(true);
    resize(m_window.pixelSize());
    connect(this, &GameShell::optionsChanged, this, &GameView::followOptions);
    connect(this, &GameShell::pausedChanged, this, &GameView::followPointerHold);
    followOptions();

    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.callOnTimeout(this, &GameView::runFrame);
    m_frameTimer.start(static_cast<int>(1000 / std::max(30.0, m_window.screen()->refreshRate())));
    m_clock.start();
}

GameView::~GameView()
{
    m_window.setGraphics(m_graphicsBefore);
    m_window.setInMotion(false);
    m_window.setFrameSource({});
}

void GameView::followOptions()
{
    // The editor's own choice holds until the player makes one.
    const GraphicsSettings& chosen = options();
    m_window.setGraphics(chosen == GraphicsSettings() ? m_graphicsBefore : chosen);
    if (m_window.isTopLevel() && std::exchange(m_fillsScreen, options().fillsScreen) != options().fillsScreen)
        m_window.setWindowStates(m_fillsScreen ? Qt::WindowFullScreen : Qt::WindowNoState);
}

void GameView::followPointerHold()
{
    if (m_pointerLock && !holdsPointer()) {
        m_pointerLock.reset();
        if (session().world().focus())
            QCursor::setPos(m_window.mapToGlobal(QPoint(m_window.width() / 2, m_window.height() / 2)));
        m_restingPointer = QCursor::pos();
    } else if (!m_pointerLock && holdsPointer() && m_window.isExposed() && m_window.isActive()) {
        m_pointerLock.emplace(m_window);
    }
}

void GameView::runFrame()
{
    if (m_pointerLock)
        turn(m_pointerLock->takeMotion());
    const bool hasChanged = advance(static_cast<double>(m_clock.nsecsElapsed()) * 1e-9);
    followPointerHold();
    if (hasChanged)
        m_window.drawNow();
    if (session().isReplayOver()) {
        m_frameTimer.stop();
        Q_EMIT replayEnded();
    }
}

double GameView::timeOf(const QInputEvent& event)
{
    // Events wait while a frame is drawn. Their own clock tells for how long: the one that came soonest did not wait.
    constexpr double longestWait = 0.5;
    const double now = static_cast<double>(m_clock.nsecsElapsed()) * 1e-9;
    const double lag = now - static_cast<double>(event.timestamp()) * 1e-3;
    if (!m_eventClockLag || lag < *m_eventClockLag || lag > *m_eventClockLag + longestWait)
        m_eventClockLag = lag;
    return now - (lag - *m_eventClockLag);
}

bool GameView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        setFocused(event->type() == QEvent::FocusIn);
        if (event->type() == QEvent::FocusOut && m_pointerLock && holdsPointer())
            setPaused(true);
    }
    if (hasSpectator())
        return false;
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->setAccepted(takesKey(*static_cast<QKeyEvent*>(event)));
        return event->isAccepted();
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        handleKey(*static_cast<QKeyEvent*>(event));
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        if (m_restingPointer && (event->type() != QEvent::MouseMove || QCursor::pos() != m_restingPointer))
            m_restingPointer.reset();
        if (!m_pointerLock && !m_restingPointer)
            point(m_window.toPixels(mouse.position()));
        if (event->type() != QEvent::MouseMove)
            press(Control::mouse(mouse.button()), event->type() == QEvent::MouseButtonPress, timeOf(mouse));
        return true;
    }
    case QEvent::Wheel:
        handleWheel(*static_cast<QWheelEvent*>(event), static_cast<QWheelEvent*>(event)->angleDelta().y());
        return true;
    default:
        return event->type() == QEvent::MouseButtonDblClick;
    }
}

/// Crouching while walking back must not be the editor's Ctrl+S.
bool GameView::takesKey(const QKeyEvent& event) const
{
    const Control control = controlOfKey(event.key(), event.nativeScanCode());
    if (menu().isOpen())
        return menu().isCapturing() ||
               (event.modifiers() == Qt::NoModifier && (event.key() < Qt::Key_F1 || event.key() > Qt::Key_F35));
    return std::ranges::any_of(options().bindings.all(), [&](const Binding& binding) {
        return std::ranges::count(binding.controls, control) > 0;
    });
}

void GameView::handleKey(const QKeyEvent& event)
{
    const bool isDown = event.type() == QEvent::KeyPress;
    const bool isArrow = event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down;
    if (!event.isAutoRepeat() || (isDown && isArrow && menu().isOpen() && !menu().isCapturing()))
        press(controlOfKey(event.key(), event.nativeScanCode()), isDown, timeOf(event));
}

void GameView::handleWheel(const QInputEvent& event, int angle)
{
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    for (m_wheelAngle += angle; std::abs(m_wheelAngle) >= notch; m_wheelAngle -= m_wheelAngle > 0 ? notch : -notch) {
        for (const bool isDown : {true, false})
            press(Control::wheel(m_wheelAngle > 0), isDown, timeOf(event));
    }
}

} // namespace skerry
