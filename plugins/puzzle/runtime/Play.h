#pragma once

#include "plugins/puzzle/runtime/BoardLayout.h"
#include "plugins/puzzle/runtime/Hint.h"

#include <glm/gtc/quaternion.hpp>

namespace skerry::puzzle {

/// All of a board that does not change while it is played.
struct Puzzle {
    explicit Puzzle(const Pattern& shown = {}, Pieces known = {}, BoardLayout::Use use = BoardLayout::Use::Playing)
        : pattern(shown), solution(std::move(known)), layout(shown, use)
    {}

    Pattern pattern;
    Pieces solution; ///< Empty if none is known.
    BoardLayout layout;
};

/// In the board's space. Every input device comes down to this.
struct Hand {
    glm::vec3 position{0, -1, 0};
    glm::quat rotation{1, 0, 0, 0};
    bool isGrabbing = false;

    void fields(auto& archive) { archive(position, rotation, isGrabbing); }
};

struct LaidPiece {
    Kind kind = Kind::I;
    Piece piece{};

    bool operator==(const LaidPiece&) const = default;
    void fields(auto& archive) { archive(kind, piece); }
};

/// The block that the hand is at.
struct Touch {
    Kind kind = Kind::I;
    int laid = -1; ///< The index of its piece; -1 on the tray.
    BlockCenters blocks{};
    glm::vec2 anchor{};
};

struct Carried {
    bool isCarried = false;
    bool staysOnRelease = false; ///< After a click without a drag, the next click puts it down.
    LaidPiece origin{};          ///< It has no cells if it came from the tray.
    BlockCells blocks{};         ///< From the block that is held, with Y up.
    glm::quat grip{1, 0, 0, 0};  ///< Its rotation in the hand.
    glm::vec3 takenAt{};

    void fields(auto& archive) { archive(isCarried, staysOnRelease, origin, blocks, grip, takenAt); }
};

/// Where the carried piece would land.
struct Ghost {
    enum class Fit : uint8_t { Fits, Overlaps, SticksOut, OutOfPlane };

    Fit fit = Fit::Fits;
    Piece piece{};                     ///< Whole only if it fits.
    std::array<glm::vec3, 4> blocks{}; ///< Their middles; Z is 0 in the plane.
    std::array<bool, 4> isAtFault{};

    /// Why it would be refused, for the player to read.
    QString objection() const;
};

/// What a step of play came to.
enum class Cue : uint8_t { None, Grabbed, Turned, Placed, Refused, Solved };

/// The game on one board, as a plain value. The level and the editor's dock both play through it.
class Play {
public:
    Cue moveHand(const Puzzle& puzzle, const Hand& hand);

    /// Anticlockwise, as the player sees it.
    Cue turn(int quarters);
    Cue flip();
    Cue undo();
    Cue reset();
    void askForHint(const Puzzle& puzzle);

    /// The carried piece goes back to where it came from.
    void letGo();

    /// Starts again from these pieces, less any that the puzzle has no room or supply for.
    void setUp(const Puzzle& puzzle, const std::vector<LaidPiece>& pieces);
    void setUp(const Puzzle& puzzle, const Pieces& pieces);

    /// Lays the known solution, and counts as solved even if there is none.
    void concede(const Puzzle& puzzle);

    const Hand& hand() const { return m_hand; }
    const std::vector<LaidPiece>& laid() const { return m_laid; }
    Pieces pieces() const;
    const Carried& carried() const { return m_carried; }
    glm::quat carriedRotation() const { return m_hand.rotation * m_carried.grip; }
    const Hint& hint() const { return m_hint; }
    bool isSolved() const { return m_isSolved; }
    bool canUndo() const { return !m_history.empty() && !m_isSolved; }

    /// How many lie on the tray.
    int leftOf(const Puzzle& puzzle, Kind kind) const;

    /// The pile that a piece of this shape can be taken from, if any.
    const Pile* pileFor(const Puzzle& puzzle, Shape shape) const;

    std::optional<Touch> touch(const Puzzle& puzzle) const;
    std::optional<Ghost> ghost(const Puzzle& puzzle) const;

    void fields(auto& archive) { archive(m_hand, m_carried, m_laid, m_history, m_hint, m_isSolved); }

private:
    struct Move {
        std::vector<LaidPiece> removed;
        LaidPiece added{}; ///< It has no cells if nothing was.

        void fields(auto& archive) { archive(removed, added); }
    };

    Cue grab(const Puzzle& puzzle);
    Cue putDown(const Puzzle& puzzle);
    Cue rotate(const glm::quat& rotation);
    void remember(Move move);
    void judge(const Puzzle& puzzle);

    Hand m_hand;
    Carried m_carried;
    std::vector<LaidPiece> m_laid;
    std::vector<Move> m_history;
    Hint m_hint;
    bool m_isSolved = false;
};

} // namespace skerry::puzzle
