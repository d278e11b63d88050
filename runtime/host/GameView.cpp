#include "runtime/host/GameView.h"

#include <QKeyEvent>
#include <QScreen>

namespace skerry {

namespace {

/// Lets the last blow be seen before the menu covers it.
constexpr int ticksBeforeEndMenu = 75;
constexpr int ticksOfControlsHint = 8 * ticksPerSecond;
/// After a longer stall the game slows down instead of leaping ahead.
constexpr double longestFrameSeconds = 0.25;

} // namespace

GameView::GameView(std::unique_ptr<GameSession> session, const RuntimeRegistry& registry, RenderWindow& window,
                   Speakers& speakers, QString leaveText)
    : m_session(std::move(session)), m_window(window), m_speakers(speakers), m_presentation(registry, &speakers),
      m_leaveText(std::move(leaveText))
{
    m_window.installEventFilter(this);
    m_window.setFrameSource([this](glm::vec2 size) { return draw(size); });
    m_window.setInMotion(true);

    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.callOnTimeout(this, &GameView::advance);
    m_frameTimer.start(static_cast<int>(1000 / std::max(30.0, m_window.screen()->refreshRate())));
    m_clock.start();
}

GameView::~GameView()
{
    m_speakers.stopAll();
    m_window.setInMotion(false);
    m_window.setFrameSource({});
}

void GameView::setPaused(bool isPaused)
{
    if (std::exchange(m_isPaused, isPaused) == isPaused)
        return;
    updateMenu();
    Q_EMIT pausedChanged(isPaused);
}

void GameView::setSpectator(std::optional<Spectator> spectator)
{
    m_spectator = std::move(spectator);
    updateMenu();
}

void GameView::advance()
{
    const double seconds = std::min(static_cast<double>(m_clock.nsecsElapsed()) * 1e-9, longestFrameSeconds);
    m_clock.start();
    if (m_isPaused)
        return;

    if (m_pointerLock)
        m_controls.turn(m_pointerLock->takeMotion());
    else if (!m_menu && !m_spectator && !m_session->isReplay() && m_window.isExposed() && m_window.isActive())
        m_pointerLock.emplace(m_window);

    for (m_ticksOwed += seconds * ticksPerSecond * m_speed; m_ticksOwed >= 1; --m_ticksOwed)
        tick();
    m_window.drawNow();
    if (m_session->isReplayOver()) {
        m_frameTimer.stop();
        Q_EMIT replayEnded();
    }
}

void GameView::tick()
{
    if (m_session->isReplayOver())
        return;
    m_session->tick({m_controls.takeActions(), std::exchange(m_commands, {})});
    m_presentation.hear(m_session->world());
    m_ticksSinceEnding = m_session->world().outcome() == Outcome::Playing ? 0 : m_ticksSinceEnding + 1;
    if (m_ticksSinceEnding == ticksBeforeEndMenu)
        updateMenu();
}

Frame GameView::draw(glm::vec2 size)
{
    const World& world = m_session->world();
    const auto blend = static_cast<float>(m_ticksOwed);
    Frame frame =
        m_presentation.draw(world, m_spectator ? m_spectator->camera() : world.cameraBetweenTicks(blend), blend, size);
    const QRectF footer = frame.hud.centered(Hud::height - 44, 900, 22);
    if (m_spectator)
        m_spectator->decorate(frame);
    else if (m_menu)
        m_menu->draw(frame.hud);
    else if (m_session->isReplay())
        frame.hud.addLabel(Text::tr("Replay"), footer);
    else if (world.ticks() < ticksOfControlsHint)
        frame.hud.addLabel(
            Text::tr("WASD move  ·  Mouse look  ·  Click strike  ·  Space jump  ·  Shift sprint  ·  Esc pause"),
            footer);
    return frame;
}

void GameView::updateMenu()
{
    const Menu::Button leave{m_leaveText, [this] { Q_EMIT leaveRequested(); }};
    const Menu::Button resume{Text::tr("Resume"), [this] { setPaused(false); }};
    const Menu::Button again{Text::tr("Restart"), [this] { restart(); }};
    const bool hasWon = m_session->world().outcome() == Outcome::Won;

    m_menu.reset();
    if (m_isPaused)
        m_menu.emplace(Text::tr("Paused"), hud::paper,
                       m_session->isReplay() ? std::vector{resume, leave} : std::vector{resume, again, leave});
    else if (m_ticksSinceEnding >= ticksBeforeEndMenu && !m_session->isReplay())
        m_menu.emplace(hasWon ? Text::tr("Victory!") : Text::tr("You died"), hasWon ? hud::gold : hud::red,
                       std::vector{again, leave});

    if (m_spectator)
        m_menu.reset();
    m_controls.releaseAll();
    m_pointerLock.reset();
    m_window.requestUpdate();
}

void GameView::restart()
{
    m_commands.push_back({"restart"});
    m_ticksSinceEnding = 0;
    setPaused(false);
    updateMenu();
}

bool GameView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (m_spectator)
        return false;
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        handleKey(*static_cast<QKeyEvent*>(event));
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        handleMouse(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonDblClick:
    case QEvent::Wheel:
        return true;
    case QEvent::FocusOut:
        if (m_pointerLock)
            setPaused(true);
        m_controls.releaseAll();
        return false;
    default:
        return false;
    }
}

void GameView::handleKey(const QKeyEvent& event)
{
    if (event.isAutoRepeat())
        return;
    const int key = event.key();
    const bool isDown = event.type() == QEvent::KeyPress;
    if (key == Qt::Key_Escape && isDown) {
        setPaused(!m_isPaused);
    } else if (!m_menu) {
        m_controls.setKey(key, isDown);
    } else if (isDown) {
        if (key == Qt::Key_Up || key == Qt::Key_Down)
            m_menu->step(key == Qt::Key_Up ? -1 : 1);
        else if (key == Qt::Key_Return || key == Qt::Key_Enter)
            m_menu->selectedAction()();
        m_window.requestUpdate();
    }
}

void GameView::handleMouse(const QMouseEvent& event)
{
    const bool isDown = event.type() == QEvent::MouseButtonPress;
    if (!m_menu) {
        if (event.type() != QEvent::MouseMove)
            m_controls.setButton(event.button(), isDown);
        return;
    }
    const qreal scale = Hud::height / m_window.height();
    if (m_menu->pointAt(event.position() * scale, m_window.width() * scale) && isDown &&
        event.button() == Qt::LeftButton)
        m_menu->selectedAction()();
    m_window.requestUpdate();
}

} // namespace skerry
