#pragma once

#include "runtime/core/CommandLine.h"
#include "runtime/simulation/Recording.h"
#include "runtime/simulation/World.h"

namespace skerry {

/// One running game, live or replayed. It needs no display; the editor, the player and the commands all run this.
class GameSession {
public:
    /// A live game, which records itself.
    GameSession(PlayableLevel level, const RuntimeRegistry& registry, uint64_t seed);

    /// Plays a recording again and checks its hashes.
    GameSession(PlayableLevel level, const RuntimeRegistry& registry, Recording replay);

    const World& world() const { return m_world; }

    /// A replay takes its own input instead.
    void tick(const TickInput& input);

    bool isReplay() const { return m_isReplay; }
    bool isReplayOver() const { return m_isReplay && std::cmp_equal(m_world.ticks(), m_recording.inputs.size()); }
    void runToEndOfReplay();

    /// The run so far.
    Recording recording() const;

    /// `ticks`, `hash`, `outcome` and `diverged`, as `skerry replay` answers.
    Answer report() const;

private:
    void checkHash();

    World m_world;
    Recording m_recording;
    bool m_isReplay;
    std::optional<int> m_divergedAt;
};

} // namespace skerry
