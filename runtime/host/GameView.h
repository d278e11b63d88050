#pragma once

#include "runtime/host/GameShell.h"
#include "runtime/host/PointerLock.h"
#include "runtime/render/RenderWindow.h"

#include <QElapsedTimer>
#include <QTimer>

class QInputEvent;
class QKeyEvent;

namespace skerry {

/// Runs a game in a window, in real time. It has the window while it lives.
class GameView : public GameShell {
    Q_OBJECT

public:
    GameView(std::unique_ptr<GameSession> session, RenderWindow& window, Speakers& speakers, GameSetup setup);
    ~GameView() override;

Q_SIGNALS:
    void replayEnded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void runFrame();
    void followOptions();
    void followPointerHold();
    double timeOf(const QInputEvent& event);
    bool takesKey(const QKeyEvent& event) const;
    void handleKey(const QKeyEvent& event);
    void handleWheel(const QInputEvent& event, int angle);

    RenderWindow& m_window;
    GraphicsSettings m_graphicsBefore;
    std::optional<PointerLock> m_pointerLock;
    std::optional<QPoint> m_restingPointer; ///< Where the lock has left it, which is no choice of the player's.
    QTimer m_frameTimer;
    QElapsedTimer m_clock;
    std::optional<double> m_eventClockLag;
    int m_wheelAngle = 0;
    bool m_fillsScreen = false;
};

} // namespace skerry
