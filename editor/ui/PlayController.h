#pragma once

#include "editor/document/PlayTuning.h"
#include "editor/ui/Viewport.h"
#include "runtime/host/GameView.h"

namespace skerry {

struct PlayRequest {
    enum class Kind : uint8_t { FromStart, FromHere, Simulate };

    Kind kind = Kind::FromStart;
    StartState start{}; ///< For FromHere.
    std::optional<Recording> replay{};
};

/// Runs the game in the viewport's window. A world is built from the document, so stopping has nothing to restore.
class PlayController : public QObject {
    Q_OBJECT

public:
    enum class State : uint8_t { Editing, Waiting, Playing, Paused };

    PlayController(Workbench& bench, Viewport& viewport, RenderWindow& window, Speakers& speakers);

    State state() const;

    /// Both are null unless a game is running. Edits to the live document go to the game and not to the level.
    GameView* game() const { return m_game.get(); }
    Document* liveDocument() const { return m_live.get(); }

    /// Starts at once, or as soon as the imports and the navmesh are ready.
    void play(const PlayRequest& request = {});
    void stop();

    /// Leaves the player's body for the editor's camera, or enters it again. With no player, enters the selected
    /// character.
    void setWatching(bool isWatching);

    ActorId selectedActor() const { return m_selectedActor; }
    void selectActor(ActorId actor);

Q_SIGNALS:
    void stateChanged();
    void actorSelected();
    void tuned();
    void refused(const skerry::Error& error);

    /// What the run came to, and what was tuned in it.
    void ended(const skerry::Answer& report, const std::vector<skerry::TunedProperty>& tuned);

private:
    void start();
    void watchFrom(const std::optional<Camera>& camera);
    void pick(const Ray& ray);
    void sendTuning(const EntityIds& ids);

    Workbench& m_bench;
    Viewport& m_viewport;
    RenderWindow& m_window;
    Speakers& m_speakers;
    bool m_isWaiting = false;
    PlayRequest m_request;
    std::unique_ptr<GameView> m_game;
    std::unique_ptr<Document> m_live;
    Entities m_sent; ///< The live entities as the game last heard of them, where they have changed.
    ActorId m_selectedActor = ActorId::None;
};

} // namespace skerry
