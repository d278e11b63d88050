#pragma once

#include "plugins/puzzle/runtime/Pattern.h"

#include <QString>

#include <span>

namespace skerry::puzzle {

enum class Grid : uint8_t { Front, Back, Fusion, Target };
inline constexpr std::array allGrids{Grid::Front, Grid::Back, Grid::Fusion, Grid::Target};

QString titleOf(Grid grid);

/// 0xRRGGBB, sRGB. The game and the editor's dock look alike.
namespace colors {
inline constexpr std::array<uint32_t, 4> ofValue{0x343852, 0x2f8cff, 0xf2434f, 0xa855f7};
inline constexpr std::array<uint32_t, 4> ofGrid{ofValue[1], ofValue[2], ofValue[3], 0xffc93c};
inline constexpr uint32_t panel = 0x1f2136;
inline constexpr uint32_t well = 0x141524;
inline constexpr uint32_t loosePiece = 0xe6d7b4;
inline constexpr uint32_t mark = 0xffffff;
inline constexpr uint32_t fits = 0x6fdc8c;
inline constexpr uint32_t refused = 0xff8a1f;
inline constexpr uint32_t hint = 0xffc93c;
} // namespace colors

struct Area {
    glm::vec2 low{};
    glm::vec2 high{};

    glm::vec2 size() const { return high - low; }
    glm::vec2 center() const { return (low + high) * 0.5F; }
    Area grown(float margin) const { return {low - margin, high + margin}; }
    float distanceTo(glm::vec2 point) const { return glm::distance(point, glm::clamp(point, low, high)); }
};

/// The middles of a piece's blocks.
using BlockCenters = std::array<glm::vec2, 4>;

/// Where the pieces of one kind lie on the tray.
struct Pile {
    Kind kind = Kind::I;
    BlockCenters blocks{};
    Area label{}; ///< For how many are left.
};

/// Where everything is on a board, in cells: X to the right of its middle, Y up from its feet, Z toward the player.
class BoardLayout {
public:
    enum class Use : uint8_t { Playing, Designing }; ///< A designer has no target.

    explicit BoardLayout(const Pattern& pattern = {}, Use use = Use::Playing);

    Use use() const { return m_use; }
    std::span<const Grid> grids() const { return std::span(allGrids).first(m_use == Use::Playing ? 4 : 3); }
    const Area& panel() const { return m_panel; }
    const Area& tray() const { return m_tray; }
    const std::vector<Pile>& piles() const { return m_piles; }
    const Area& areaOf(Grid grid) const { return m_grids.at(static_cast<size_t>(grid)); }
    Area titleAreaOf(Grid grid) const;

    /// Midway between a grid and the next.
    glm::vec2 gapAfter(Grid grid) const;

    /// Both go on beyond the grid's edges.
    glm::vec2 centerOf(Grid grid, Cell cell) const;
    Cell cellAt(Grid grid, glm::vec2 point) const;

    BlockCenters blocksOf(const Piece& piece) const;

private:
    Use m_use;
    Area m_panel;
    Area m_tray;
    std::array<Area, 4> m_grids;
    std::vector<Pile> m_piles;
};

inline Grid gridOf(int layer)
{
    return static_cast<Grid>(layer);
}

} // namespace skerry::puzzle
