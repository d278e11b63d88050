#pragma once

#include "runtime/host/GameSession.h"
#include "runtime/host/KeyboardAndMouse.h"
#include "runtime/host/Menu.h"
#include "runtime/host/PointerLock.h"
#include "runtime/host/Presentation.h"
#include "runtime/render/RenderWindow.h"

#include <QElapsedTimer>
#include <QTimer>

class QKeyEvent;
class QMouseEvent;

namespace skerry {

/// Runs a session in a window, in real time: input devices, picture, sound and menus. It has the window while it lives.
class GameView : public QObject {
    Q_OBJECT

public:
    /// `leaveText` names the menu button that emits leaveRequested().
    GameView(std::unique_ptr<GameSession> session, const RuntimeRegistry& registry, RenderWindow& window,
             Speakers& speakers, QString leaveText);
    ~GameView() override;

    const GameSession& session() const { return *m_session; }

    bool isPaused() const { return m_isPaused; }
    void setPaused(bool isPaused);

    /// Someone who watches from a camera of their own, and has the keys and the mouse for that.
    struct Spectator {
        std::function<Camera()> camera;
        std::function<void(Frame&)> decorate;
    };

    /// With none, the player has the view and the controls again.
    void setSpectator(std::optional<Spectator> spectator);
    bool hasSpectator() const { return m_spectator.has_value(); }

    /// It takes effect with the next tick.
    void send(Command command) { m_commands.push_back(std::move(command)); }

    /// Runs one tick now, paused or not.
    void tick();

    /// Game seconds for each real second.
    void setSpeed(double speed) { m_speed = speed; }

Q_SIGNALS:
    void pausedChanged(bool isPaused);
    void replayEnded();
    void leaveRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void advance();
    Frame draw(glm::vec2 size);
    void updateMenu();
    void restart();
    void handleKey(const QKeyEvent& event);
    void handleMouse(const QMouseEvent& event);

    std::unique_ptr<GameSession> m_session;
    RenderWindow& m_window;
    Speakers& m_speakers;
    Presentation m_presentation;
    QString m_leaveText;

    KeyboardAndMouse m_controls;
    std::optional<PointerLock> m_pointerLock;
    std::vector<Command> m_commands;
    std::optional<Menu> m_menu;
    std::optional<Spectator> m_spectator;

    QTimer m_frameTimer;
    QElapsedTimer m_clock;
    double m_ticksOwed = 0;
    double m_speed = 1;
    int m_ticksSinceEnding = 0;
    bool m_isPaused = false;
};

} // namespace skerry
