#include "plugins/puzzle/runtime/Play.h"

namespace skerry::puzzle {

Cue Play::moveHand(const Puzzle& puzzle, const Hand& hand)
{
    const bool wasGrabbing = std::exchange(m_hand, hand).isGrabbing;
    if (m_isSolved)
        return Cue::None;
    if (!m_carried.isCarried)
        return hand.isGrabbing && !wasGrabbing ? grab(puzzle) : Cue::None;
    if (wasGrabbing && glm::distance(hand.position, m_carried.takenAt) > 0.4F)
        m_carried.staysOnRelease = false;
    const bool isPutDown = hand.isGrabbing != wasGrabbing && hand.isGrabbing == m_carried.staysOnRelease;
    return isPutDown ? putDown(puzzle) : Cue::None;
}

Cue Play::grab(const Puzzle& puzzle)
{
    const auto touched = touch(puzzle);
    if (!touched)
        return Cue::None;
    m_carried = {true, true, {touched->kind}, {}, glm::conjugate(m_hand.rotation), m_hand.position};
    std::ranges::transform(touched->blocks, m_carried.blocks.begin(),
                           [&](glm::vec2 block) { return Cell(glm::round(block - touched->anchor)); });
    if (touched->laid >= 0) {
        m_carried.origin = m_laid.at(touched->laid);
        m_laid.erase(m_laid.begin() + touched->laid);
    }
    return Cue::Grabbed;
}

Cue Play::putDown(const Puzzle& puzzle)
{
    const auto landing = ghost(puzzle);
    if (landing && landing->fit != Ghost::Fit::Fits) {
        letGo();
        return Cue::Refused;
    }
    const LaidPiece origin = std::exchange(m_carried, {}).origin;
    Move move{{}, {origin.kind}};
    if (landing) {
        move.added.piece = landing->piece;
        m_laid.push_back(move.added);
    }
    if (!origin.piece.cells.isEmpty())
        move.removed.push_back(origin);
    if (move.added != origin)
        remember(std::move(move));
    judge(puzzle);
    return m_isSolved ? Cue::Solved : Cue::Placed;
}

void Play::judge(const Puzzle& puzzle)
{
    m_isSolved = puzzle.layout.use() == BoardLayout::Use::Playing && !m_laid.empty() &&
                 coveredBy(pieces()) == puzzle.pattern.layers;
}

void Play::remember(Move move)
{
    constexpr size_t mostMoves = 500;
    if (m_history.size() == mostMoves)
        m_history.erase(m_history.begin());
    m_history.push_back(std::move(move));
    m_hint = {};
}

Cue Play::rotate(const glm::quat& rotation)
{
    if (!m_carried.isCarried)
        return Cue::None;
    m_carried.grip = glm::normalize(glm::conjugate(m_hand.rotation) * rotation * carriedRotation());
    m_carried.staysOnRelease = m_carried.staysOnRelease && !m_hand.isGrabbing;
    return Cue::Turned;
}

Cue Play::turn(int quarters)
{
    return rotate(glm::angleAxis(glm::radians(90.0F) * static_cast<float>(quarters), glm::vec3(0, 0, 1)));
}

Cue Play::flip()
{
    return rotate({0, 0, 1, 0});
}

void Play::letGo()
{
    if (const LaidPiece origin = std::exchange(m_carried, {}).origin; !origin.piece.cells.isEmpty())
        m_laid.push_back(origin);
}

Cue Play::undo()
{
    if (m_carried.isCarried) {
        letGo();
        return Cue::Placed;
    }
    if (!canUndo())
        return Cue::None;
    std::erase(m_laid, m_history.back().added);
    std::ranges::copy(m_history.back().removed, std::back_inserter(m_laid));
    m_history.pop_back();
    m_hint = {};
    return Cue::Grabbed;
}

Cue Play::reset()
{
    letGo();
    if (m_isSolved || m_laid.empty())
        return Cue::None;
    remember({std::exchange(m_laid, {})});
    return Cue::Grabbed;
}

void Play::askForHint(const Puzzle& puzzle)
{
    m_hint = m_isSolved ? Hint() : hintFor(puzzle.pattern, pieces(), puzzle.solution);
}

void Play::setUp(const Puzzle& puzzle, const std::vector<LaidPiece>& pieces)
{
    const Hand hand = m_hand;
    *this = {};
    m_hand = hand;
    const CellSet grid = CellSet::rectangle({0, 0}, puzzle.pattern.size);
    for (const LaidPiece& laid : pieces) {
        const CellSet free = grid - coveredBy(this->pieces()).at(laid.piece.layer);
        if (free.contains(laid.piece.cells) && leftOf(puzzle, laid.kind) > 0)
            m_laid.push_back(laid);
    }
    judge(puzzle);
}

void Play::setUp(const Puzzle& puzzle, const Pieces& pieces)
{
    setUp(puzzle, std::vector<LaidPiece>());
    for (const Piece& piece : pieces) {
        if (const Pile* pile = pileFor(puzzle, piece.shape))
            m_laid.push_back({pile->kind, piece});
    }
    judge(puzzle);
}

void Play::concede(const Puzzle& puzzle)
{
    setUp(puzzle, puzzle.solution);
    m_isSolved = true;
}

Pieces Play::pieces() const
{
    Pieces all;
    std::ranges::transform(m_laid, std::back_inserter(all), &LaidPiece::piece);
    return all;
}

int Play::leftOf(const Puzzle& puzzle, Kind kind) const
{
    if (puzzle.pattern.supply.isAny || puzzle.layout.use() == BoardLayout::Use::Designing)
        return Supply::mostOfKind;
    const auto used = static_cast<int>(std::ranges::count(m_laid, kind, &LaidPiece::kind));
    return puzzle.pattern.supply[kind] - used - (m_carried.isCarried && m_carried.origin.kind == kind ? 1 : 0);
}

const Pile* Play::pileFor(const Puzzle& puzzle, Shape shape) const
{
    const auto& piles = puzzle.layout.piles();
    const auto found = std::ranges::find_if(
        piles, [&](const Pile& pile) { return shapeOf(pile.kind) == shape && leftOf(puzzle, pile.kind) > 0; });
    return found == piles.end() ? nullptr : &*found;
}

} // namespace skerry::puzzle
