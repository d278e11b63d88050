#pragma once

#include "editor/ui/Viewport.h"
#include "runtime/host/GameView.h"

namespace skerry {

/// Runs the game in the viewport's window. A world is built from the document, so stopping has nothing to restore.
class PlayController : public QObject {
    Q_OBJECT

public:
    enum class State : uint8_t { Editing, Waiting, Playing, Paused };

    PlayController(Workbench& bench, Viewport& viewport, RenderWindow& window, Speakers& speakers);

    State state() const;

    /// Null unless a game is running.
    GameView* game() const { return m_game.get(); }

    /// Starts at once, or as soon as the imports and the navmesh are ready. With a recording, replays that.
    void play(std::optional<Recording> replay = std::nullopt);
    void stop();

Q_SIGNALS:
    void stateChanged();
    void refused(const skerry::Error& error);

    /// What the run came to, when it is stopped or a replay ends.
    void ended(const skerry::Answer& report);

private:
    void start();

    Workbench& m_bench;
    Viewport& m_viewport;
    RenderWindow& m_window;
    Speakers& m_speakers;
    bool m_isWaiting = false;
    std::optional<Recording> m_replay;
    std::unique_ptr<GameView> m_game;
};

} // namespace skerry
