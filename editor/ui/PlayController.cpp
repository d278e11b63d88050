#include "editor/ui/PlayController.h"

#include <QRandomGenerator>

namespace skerry {

PlayController::PlayController(Workbench& bench, Viewport& viewport, RenderWindow& window, Speakers& speakers)
    : m_bench(bench), m_viewport(viewport), m_window(window), m_speakers(speakers)
{
    connect(&bench, &Workbench::preparationEnded, this, [this] {
        if (!std::exchange(m_isWaiting, false))
            return;
        if (m_bench.isPrepared())
            start();
        Q_EMIT stateChanged();
    });
}

PlayController::State PlayController::state() const
{
    if (m_game)
        return m_game->isPaused() ? State::Paused : State::Playing;
    return m_isWaiting ? State::Waiting : State::Editing;
}

void PlayController::play(std::optional<Recording> replay)
{
    if (state() != State::Editing)
        return;
    m_viewport.cancelDrag();
    m_replay = std::move(replay);
    m_isWaiting = !m_bench.isPrepared();
    if (m_isWaiting)
        m_bench.hurry();
    else
        start();
    Q_EMIT stateChanged();
}

void PlayController::start()
{
    const auto level = m_bench.playable();
    if (!level) {
        Q_EMIT refused(level.error());
        return;
    }
    const RuntimeRegistry& registry = m_bench.registry().runtime;
    auto session = m_replay ? std::make_unique<GameSession>(*level, registry, std::move(*m_replay))
                            : std::make_unique<GameSession>(*level, registry, QRandomGenerator::global()->generate());
    m_viewport.setActive(false);
    m_game = std::make_unique<GameView>(std::move(session), registry, m_window, m_speakers, Text::tr("Stop"));
    connect(m_game.get(), &GameView::pausedChanged, this, &PlayController::stateChanged);
    // Queued, since the game cannot be destroyed from inside its own handler.
    connect(m_game.get(), &GameView::leaveRequested, this, &PlayController::stop, Qt::QueuedConnection);
    connect(m_game.get(), &GameView::replayEnded, this, &PlayController::stop, Qt::QueuedConnection);
    m_window.drawNow();
}

void PlayController::stop()
{
    m_isWaiting = false;
    if (m_game) {
        const Answer report = m_game->session().report();
        m_game.reset();
        m_viewport.setActive(true);
        Q_EMIT ended(report);
    }
    Q_EMIT stateChanged();
}

} // namespace skerry
