#pragma once

#include "runtime/host/GameSession.h"
#include "runtime/host/SaveSlot.h"
#include "runtime/scene/ProjectSettings.h"

namespace skerry {

/// A game's way through its levels: checkpoints, the saved game, and loading. All that it does to the session goes in
/// as input, and so is in the recording.
class Campaign {
public:
    Campaign(std::unique_ptr<GameSession> session, const Project& project, LevelLoader loadLevel, SaveSlot::Kind slot);
    ~Campaign();
    Campaign(const Campaign&) = delete;
    Campaign& operator=(const Campaign&) = delete;

    const GameSession& session() const { return *m_session; }
    const World& world() const { return m_session->world(); }
    const ProjectSettings& settings() const { return m_settings; }
    const SaveSlot& slot() const { return m_slot; }

    /// It takes effect with the next tick.
    void send(Command command) { m_commands.push_back(std::move(command)); }
    void tick(TickInput input);

    bool hasCheckpoint() const { return !m_latest.progress.isEmpty(); }
    void restartFromCheckpoint();
    void restartLevel();
    void startNewGame();
    Status continueSavedGame();

    /// Empty if this level is the last, or is not among the project's.
    QString nextLevel() const;
    QString levelTitle() const;
    /// With the gear that the player won in.
    void goToNextLevel() { load(m_latest); }

    bool isLoading() const { return m_loading.valid(); }
    /// Nothing until the level has been loaded; then the session has gone on in it, unless this is an error.
    std::optional<Status> finishLoading();

    std::optional<Error> takeSaveFailure() { return m_slot.takeFailure(); }

private:
    void load(SavedGame game);
    void hearTick();

    std::unique_ptr<GameSession> m_session;
    ProjectSettings m_settings;
    QString m_firstLevel;
    LevelLoader m_loadLevel;
    SaveSlot m_slot;
    std::vector<Command> m_commands;

    SavedGame m_start;  ///< Of this level.
    SavedGame m_latest; ///< The checkpoint; after a win, the start of the next level.
    SavedGame m_destination;
    Progress m_progress;
    std::future<Result<PlayableLevel>> m_loading;
};

} // namespace skerry
