#include "plugins/puzzle/runtime/BoardPresenter.h"

#include "plugins/puzzle/runtime/BoardHud.h"
#include "plugins/puzzle/runtime/BoardPainter.h"
#include "plugins/puzzle/runtime/BoardScenery.h"

#include <glm/gtx/transform.hpp>

namespace skerry::puzzle {

namespace {

constexpr float refusalSeconds = 1.2F;

void paintLaid(BoardPainter& painter, const Puzzle& puzzle, const Play& play, bool isInUse)
{
    const auto touched = isInUse ? play.touch(puzzle) : std::nullopt;
    for (int i = 0; i < std::ssize(play.laid()); ++i) {
        const Piece& piece = play.laid()[i].piece;
        const float glow = touched && touched->laid == i ? pointedGlow : 0;
        painter.addPiece(puzzle.layout.blocksOf(piece), {colors::ofValue.at(piece.layer + 1), piece.layer + 1, glow});
    }
    paintTray(painter, puzzle, play, touched && touched->laid < 0 ? std::optional(touched->kind) : std::nullopt);
}

/// `victory` runs from 0 to 1 once it is solved, and sends a wave across the cells.
void paintFusion(BoardPainter& painter, const Puzzle& puzzle, const Play& play, float victory)
{
    const Layers fused = coveredBy(play.pieces());
    const glm::ivec2 size = puzzle.pattern.size;
    for (const Cell cell : (fused[0] | fused[1]).cells()) {
        const float delay = static_cast<float>(cell.x + cell.y) / static_cast<float>(size.x + size.y);
        const float wave = std::sin(pi * std::clamp(victory * 4 - delay * 2, 0.0F, 1.0F));
        const int value = fused.valueAt(cell);
        painter.addTile({puzzle.layout.centerOf(Grid::Fusion, cell), wave * 1.2F},
                        {colors::ofValue.at(value), value, wave + (play.isSolved() ? 0.25F : 0)});
    }
    if (play.isSolved()) {
        for (const Grid grid : {Grid::Fusion, Grid::Target})
            painter.addFlat(puzzle.layout.areaOf(grid).grown(0.34F), -0.06F, colors::fits);
    }
}

void paintConfetti(BoardPainter& painter, const BoardLayout& layout, float victory)
{
    Random random(1);
    const glm::vec2 origin = layout.areaOf(Grid::Fusion).center();
    const float spread = layout.panel().size().x * 0.7F;
    for (size_t i = 0; i < 120; ++i) {
        const glm::vec3 velocity =
            glm::vec3(random.between(-1, 0.7F), random.between(0, 1), random.between(0.02F, 0.2F)) * spread;
        const float flown = 1 - (1 - victory) * (1 - victory) * (1 - victory);
        const glm::vec3 place = glm::vec3(origin, 1) + velocity * flown - up * spread * victory * victory;
        const float side = spread * 0.022F * std::min(1.0F, 4 * (1 - victory));
        const glm::vec2 half = glm::vec2(1, std::abs(std::cos(victory * 20 + static_cast<float>(i)))) * side / 2.0F;
        painter.addFlat({glm::vec2(place) - half, glm::vec2(place) + half}, place.z, colors::ofGrid.at(i % 4));
    }
}

void paintHint(BoardPainter& painter, const Puzzle& puzzle, const Play& play, float seconds)
{
    const Hint& hint = play.hint();
    if (hint.piece.cells.isEmpty())
        return;
    const float opacity = 0.8F + 0.15F * std::sin(seconds * 5);
    for (const glm::vec2 block : puzzle.layout.blocksOf(hint.piece))
        painter.addVeil({block, 0}, colors::hint, opacity,
                        {0.9F, 0.9F, hint.advice == Hint::Advice::Place ? 0.05F : 0.32F});
    const Pile* pile = play.pileFor(puzzle, hint.piece.shape);
    if (pile && hint.advice == Hint::Advice::Place && !play.carried().isCarried) {
        for (const glm::vec2 block : pile->blocks)
            painter.addVeil({block, 0}, colors::hint, opacity * 0.7F);
    }
}

void paintGhost(BoardPainter& painter, const Ghost& ghost, float opacity)
{
    const bool fits = ghost.fit == Ghost::Fit::Fits;
    for (size_t i = 0; i < ghost.blocks.size(); ++i) {
        const glm::vec3 block = ghost.blocks.at(i);
        const bool isAtFault = ghost.isAtFault.at(i);
        painter.addVeil(block, fits ? colors::fits : colors::refused, (fits || isAtFault ? 0.75F : 0.5F) * opacity);
    }
}

} // namespace

void BoardPresenter::react(const World& world, const Event& event)
{
    if (event.name != pieceHandled)
        return;
    const auto cue = static_cast<Cue>(event.amount);
    m_refusedAt = cue == Cue::Refused ? static_cast<float>(world.ticks()) * tickSeconds : -100;
    if (cue == Cue::Grabbed)
        m_shownRotation = {1, 0, 0, 0};
}

void BoardPresenter::feed(const World& world, const Ray& pointer, TickInput& input)
{
    const auto& boards = world.system<Boards>();
    const auto index = boards.indexOf(world.focus().entity);
    if (!index)
        return;
    const glm::mat4 toBoard = glm::inverse(boards.sites()[*index].toWorld);
    const glm::vec3 origin = transformPoint(toBoard, pointer.origin);
    const glm::vec3 direction = glm::mat3(toBoard) * pointer.direction;
    if (direction.z >= 0)
        return;
    // In steps, so that a resting pointer adds nothing to a recording.
    constexpr float stepsPerCell = 64;
    const glm::vec3 onFaces = origin + direction * (BoardPainter::blockDepth / 2 - origin.z) / direction.z;
    const glm::vec3 position = glm::round(onFaces * stepsPerCell) / stepsPerCell;
    if (position != boards.state().hand.position)
        input.commands.push_back({.name = handCommand, .position = position});
}

void BoardPresenter::paintHand(BoardPainter& painter, const Boards::Site& site, const Play& play, glm::vec3 eye,
                               float seconds)
{
    const float elapsed = std::clamp(seconds - std::exchange(m_drawnAt, seconds), 0.0F, 1.0F);
    if (!play.carried().isCarried) {
        const float left = 1 - (seconds - m_refusedAt) / refusalSeconds;
        if (m_ghost && left > 0 && left <= 1)
            paintGhost(painter, *m_ghost, left);
        else
            m_ghost.reset();
        return;
    }
    m_ghost = play.ghost(site.puzzle);
    if (m_ghost)
        paintGhost(painter, *m_ghost, 1);

    // Lifted along the line of sight, it stays under the pointer; a little smaller, it leaves the ghost in view.
    m_shownRotation = glm::slerp(m_shownRotation, play.carriedRotation(), 1 - std::exp(-22 * elapsed));
    const glm::vec3 lifted = play.hand().position + directionOf(eye - play.hand().position) * 1.1F;
    const glm::mat4 pose =
        glm::translate(lifted) * glm::mat4_cast(m_shownRotation) * glm::scale(glm::vec3(m_ghost ? 0.72F : 0.95F));
    BlockCenters blocks{};
    std::ranges::copy(play.carried().blocks, blocks.begin());
    // It has two faces, since it may be flipped.
    painter.addPiece(blocks, {}, pose);
    for (glm::vec2& block : blocks)
        block.x = -block.x;
    painter.addPiece(blocks, {}, pose * glm::rotate(pi, up));
}

void BoardPresenter::draw(const World& world, float blend, Frame& frame)
{
    const auto& boards = world.system<Boards>();
    const float seconds = (static_cast<float>(world.ticks()) + blend) * tickSeconds;
    for (size_t i = 0; i < boards.sites().size(); ++i) {
        const Boards::Site& site = boards.sites()[i];
        const BoardState& board = boards.state().boards[i];
        const Play& play = board.play;
        if (!world.isEnabled(site.entity) || !frame.isInView(boundsOf(site.puzzle.layout).transformed(site.toWorld)))
            continue;
        const bool isInUse = world.focus().entity == site.entity;
        const bool isCelebrating = isInUse && play.isSolved();
        const float victory =
            isCelebrating ? std::min(1.0F, (static_cast<float>(board.victoryTicks) + blend) / Boards::victoryLength)
                          : 0;
        BoardPainter painter(site.toWorld);
        paintLaid(painter, site.puzzle, play, isInUse);
        paintFusion(painter, site.puzzle, play, victory);
        if (isCelebrating)
            paintConfetti(painter, site.puzzle.layout, victory);
        if (isInUse) {
            paintHint(painter, site.puzzle, play, seconds);
            paintHand(painter, site, play, transformPoint(glm::inverse(site.toWorld), frame.camera().position),
                      seconds);
            const QString objection = m_ghost ? m_ghost->objection() : QString();
            addBoardHud(frame, site, play, objection.isEmpty() ? play.hint().text() : objection);
        }
        painter.drawInto(frame);
    }
}

} // namespace skerry::puzzle
