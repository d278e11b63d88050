#include "plugins/puzzle/runtime/Play.h"
#include "runtime/core/Text.h"

// What the hand points at, and where its piece would land.

namespace skerry::puzzle {

namespace {

/// In cells, in front of the board or behind it.
constexpr float handReach = 4;

/// The nearest rotation that is made of quarter turns: the axes that are most nearly in line are settled first.
glm::mat3 inQuarterTurns(glm::mat3 rotation)
{
    glm::mat3 rounded(0);
    for (int settled = 0; settled < 3; ++settled) {
        glm::ivec2 best{0};
        for (int i = 1; i < 9; ++i) {
            if (std::abs(rotation[i / 3][i % 3]) > std::abs(rotation[best.x][best.y]))
                best = {i / 3, i % 3};
        }
        rounded[best.x][best.y] = rotation[best.x][best.y] < 0 ? -1 : 1;
        for (int i = 0; i < 3; ++i)
            rotation[best.x][i] = rotation[i][best.y] = 0;
    }
    return rounded;
}

std::optional<Touch> touchOf(Kind kind, int laid, const BlockCenters& blocks, glm::vec2 point)
{
    const auto* found = std::ranges::find_if(blocks, [&](glm::vec2 block) {
        return glm::all(glm::lessThanEqual(glm::abs(block - point), glm::vec2(0.5F)));
    });
    return found == blocks.end() ? std::nullopt : std::optional(Touch{kind, laid, blocks, *found});
}

} // namespace

QString Ghost::objection() const
{
    const QStringList texts{QString(), Text::tr("It overlaps another piece."), Text::tr("It sticks out of the grid."),
                            Text::tr("It stands out of the plane.")};
    return texts.at(static_cast<int>(fit));
}

std::optional<Touch> Play::touch(const Puzzle& puzzle) const
{
    if (m_isSolved || m_carried.isCarried || std::abs(m_hand.position.z) > handReach)
        return std::nullopt;
    for (int i = 0; i < std::ssize(m_laid); ++i) {
        if (auto touched = touchOf(m_laid[i].kind, i, puzzle.layout.blocksOf(m_laid[i].piece), m_hand.position))
            return touched;
    }
    for (const Pile& pile : puzzle.layout.piles()) {
        if (auto touched = touchOf(pile.kind, -1, pile.blocks, m_hand.position);
            touched && leftOf(puzzle, pile.kind) > 0)
            return touched;
    }
    return std::nullopt;
}

std::optional<Ghost> Play::ghost(const Puzzle& puzzle) const
{
    const BoardLayout& layout = puzzle.layout;
    const glm::vec2 point = m_hand.position;
    const int layer = point.x < layout.gapAfter(Grid::Front).x ? 0 : 1;
    const Grid grid = gridOf(layer);
    if (!m_carried.isCarried || layout.areaOf(grid).distanceTo(point) > 0.95F ||
        std::abs(m_hand.position.z) > handReach)
        return std::nullopt;

    Ghost ghost{.piece = {layer, shapeOf(m_carried.origin.kind)}};
    const glm::mat3 rotation = inQuarterTurns(glm::mat3_cast(carriedRotation()));
    const glm::vec3 anchor(layout.centerOf(grid, layout.cellAt(grid, point)), 0);
    const CellSet inside = CellSet::rectangle({0, 0}, puzzle.pattern.size);
    const CellSet taken = coveredBy(pieces()).at(layer);
    for (size_t i = 0; i < ghost.blocks.size(); ++i) {
        const glm::vec3 block = ghost.blocks.at(i) = anchor + rotation * glm::vec3(m_carried.blocks.at(i), 0);
        const Cell cell = layout.cellAt(grid, block);
        Ghost::Fit fit = taken.has(cell) ? Ghost::Fit::Overlaps : Ghost::Fit::Fits;
        fit = inside.has(cell) ? fit : Ghost::Fit::SticksOut;
        fit = block.z == 0 ? fit : Ghost::Fit::OutOfPlane;
        ghost.isAtFault.at(i) = fit != Ghost::Fit::Fits;
        ghost.fit = std::max(ghost.fit, fit);
        ghost.piece.cells.set(cell);
    }
    return ghost;
}

} // namespace skerry::puzzle
