#include "plugins/puzzle/runtime/BoardLayout.h"

#include "runtime/core/Text.h"

namespace skerry::puzzle {

namespace {

constexpr float gridGap = 1.8F;
constexpr float panelMargin = 1;
constexpr float titleHeight = 1.5F;

/// Side by side from X = 0, with their feet at `floor`.
std::vector<Pile> pilesOf(const Supply& supply, float floor)
{
    std::vector<Pile> piles;
    float left = 0;
    for (int index = 0; index < kindCount; ++index) {
        const auto kind = static_cast<Kind>(index);
        if (supply.isAny ? kindOf(shapeOf(kind)) != kind : supply[kind] == 0)
            continue;
        const BlockCells& blocks = blocksOf(kind);
        const auto width = static_cast<float>(std::ranges::max(blocks, {}, [](Cell cell) { return cell.x; }).x + 1);
        Pile pile{kind, {}, {{left, floor}, {left + width, floor + 1}}};
        std::ranges::transform(blocks, pile.blocks.begin(), [&](Cell cell) {
            return glm::vec2(left + 0.5F, floor + (kind == Kind::I ? 2.2F : 2.7F)) + glm::vec2(cell.x, -cell.y);
        });
        piles.push_back(pile);
        left += width + 1.2F;
    }
    return piles;
}

} // namespace

QString titleOf(Grid grid)
{
    return QStringList{Text::tr("FRONT"), Text::tr("BACK"), Text::tr("FUSION"), Text::tr("TARGET")}.at(
        static_cast<int>(grid));
}

BoardLayout::BoardLayout(const Pattern& pattern, Use use) : m_use(use)
{
    constexpr float legs = 4;
    constexpr float trayHeight = 4;
    const glm::vec2 size = pattern.size;
    const float pitch = std::max(size.x, 4.0F) + gridGap;
    const auto count = static_cast<float>(grids().size());

    m_piles = pilesOf(use == Use::Playing ? pattern.supply : Supply(), legs + panelMargin);
    const float pilesWidth = m_piles.empty() ? 0 : m_piles.back().label.high.x;
    for (Pile& pile : m_piles) {
        const glm::vec2 shift(-pilesWidth / 2, 0);
        pile.label = {pile.label.low + shift, pile.label.high + shift};
        for (glm::vec2& block : pile.blocks)
            block += shift;
    }
    const float width = std::max(pitch * count - gridGap + 0.4F, pilesWidth + 2);
    m_tray = {{-width / 2, legs + panelMargin - 0.2F}, {width / 2, legs + panelMargin - 0.2F + trayHeight}};

    const float bottom = m_tray.high.y + 1;
    for (size_t i = 0; i < m_grids.size(); ++i) {
        const float middle = (static_cast<float>(i) - (count - 1) / 2) * pitch;
        m_grids.at(i) = {{middle - size.x / 2, bottom}, {middle + size.x / 2, bottom + size.y}};
    }
    m_panel = {{-width / 2 - panelMargin, legs}, {width / 2 + panelMargin, bottom + size.y + titleHeight + 0.6F}};
}

Area BoardLayout::titleAreaOf(Grid grid) const
{
    const Area& area = areaOf(grid);
    const float half = std::max(area.size().x, 4.0F) / 2;
    return {{area.center().x - half, area.high.y + 0.4F}, {area.center().x + half, area.high.y + titleHeight}};
}

glm::vec2 BoardLayout::gapAfter(Grid grid) const
{
    return (areaOf(grid).center() + m_grids.at(static_cast<size_t>(grid) + 1).center()) * 0.5F;
}

glm::vec2 BoardLayout::centerOf(Grid grid, Cell cell) const
{
    const Area& area = areaOf(grid);
    return glm::vec2(area.low.x + 0.5F, area.high.y - 0.5F) + glm::vec2(cell.x, -cell.y);
}

Cell BoardLayout::cellAt(Grid grid, glm::vec2 point) const
{
    const Area& area = areaOf(grid);
    return glm::floor(glm::vec2(point.x - area.low.x, area.high.y - point.y));
}

BlockCenters BoardLayout::blocksOf(const Piece& piece) const
{
    BlockCenters blocks{};
    std::ranges::transform(piece.cells.cells(), blocks.begin(),
                           [&](Cell cell) { return centerOf(gridOf(piece.layer), cell); });
    return blocks;
}

} // namespace skerry::puzzle
