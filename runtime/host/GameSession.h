#pragma once

#include "runtime/core/CommandLine.h"
#include "runtime/core/Progress.h"
#include "runtime/simulation/Recording.h"
#include "runtime/simulation/SavedGame.h"

namespace skerry {

/// Loads the level of a saved game, with the items that it names. It must work on any thread.
using LevelLoader = std::function<Result<PlayableLevel>(const SavedGame&, Progress&)>;

/// One running game, live or replayed. It needs no display; the editor, the player and the commands all run this.
class GameSession {
public:
    /// A live game, which records itself.
    GameSession(PlayableLevel level, const RuntimeRegistry& registry, uint64_t seed);

    /// Plays a recording again and checks its hashes. `loadLevel` is for one that goes on to other levels.
    GameSession(PlayableLevel level, const RuntimeRegistry& registry, Recording replay, LevelLoader loadLevel = {});

    /// It keeps its address from one level to the next.
    const World& world() const { return *m_world; }

    /// Over all its levels.
    int ticks() const { return m_ticks; }
    /// Rises with each world that takes the place of another.
    int levelsEntered() const { return m_levelsEntered; }

    /// A replay takes its own input instead.
    void tick(const TickInput& input);

    /// Goes on in another level, from the saved game, and runs its first tick.
    void enter(PlayableLevel level, const SavedGame& game);

    bool isReplay() const { return m_isReplay; }
    bool isReplayOver() const
    {
        return m_isReplay && (m_failure || std::cmp_equal(m_ticks, m_recording.inputs.size()));
    }
    void runToEndOfReplay();

    /// The run so far.
    Recording recording() const;

    /// `ticks`, `hash`, `outcome` and `diverged`, as `skerry replay` answers.
    Answer report() const;

private:
    Status loadReplayedLevel(const Command& command);
    void replaceWorld(PlayableLevel level);
    void checkHash();

    std::optional<World> m_world;
    Recording m_recording;
    LevelLoader m_loadLevel;
    bool m_isReplay;
    int m_ticks = 0;
    int m_levelsEntered = 0;
    std::optional<int> m_divergedAt;
    std::optional<Error> m_failure;
};

} // namespace skerry
