#pragma once

#include "plugins/puzzle/runtime/Board.h"
#include "plugins/puzzle/runtime/Play.h"
#include "runtime/simulation/World.h"

namespace skerry::puzzle {

/// Moves the hand at the board that has the focus. Its position and rotation are in the board's space.
inline constexpr auto handCommand = "puzzle_hand";

/// A piece was taken, turned, put down or refused, or the last one fell into place. The amount is the Cue.
inline constexpr QLatin1String pieceHandled("piece_handled");

struct BoardState {
    Hash pattern{}; ///< The one that it is played on.
    Play play{};

    int victoryTicks = 0;     ///< Since it was solved.
    bool isAnnounced = false; ///< Whether the level has heard of that.

    void fields(auto& archive) { archive(pattern, play, victoryTicks, isAnnounced); }
};

struct BoardsState {
    std::vector<BoardState> boards; ///< In id order.
    Hand hand;

    /// One key may both open a board and leave it, and is still down in the next tick. It counts again from this one.
    int listensFrom = 0;

    void fields(auto& archive) { archive(boards, hand, listensFrom); }
};

/// Where the camera stands to frame a board.
Focus focusOn(const BoardLayout& layout, const glm::mat4& toWorld);

class Boards : public SystemWithState<BoardsState> {
public:
    static constexpr auto name = "puzzle_boards";
    static constexpr int victoryLength = 2 * ticksPerSecond;

    struct Site {
        EntityId entity;
        Board board;
        Puzzle puzzle;
        glm::mat4 toWorld{1};
    };

    explicit Boards(World& world);

    void tick(World& world) override;
    void readLevel(const World& world) override;
    void restored(World& world) override;
    bool runsWhilePaused() const override { return true; }
    void autoplay(const World& world, TickInput& input) const override;
    QJsonObject progress(const World& world) const override;
    bool resume(World& world, const QJsonObject& progress) override;

    const std::vector<Site>& sites() const { return m_sites; }

    /// An index into sites() and the state's boards; nothing for an entity with no board.
    std::optional<size_t> indexOf(const EntityId& entity) const;

    void poseHand(glm::vec3 position, glm::vec3 degrees);
    void solve(const EntityId& entity);
    void reset(const EntityId& entity);
    Tally tally() const;

private:
    void switchFocus(World& world, const Focus& focus);
    void offer(World& world, const Site& site);
    /// Whether the player stays at the board.
    bool play(World& world, const Site& site, BoardState& board);

    std::vector<Site> m_sites;
};

} // namespace skerry::puzzle
