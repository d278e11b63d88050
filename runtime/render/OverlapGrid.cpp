#include "runtime/render/OverlapGrid.h"

namespace skerry {

OverlapGrid::Cells OverlapGrid::cellsUnder(const Bounds& bounds) const
{
    const glm::mat4& matrix = m_viewProjection;
    const glm::vec3 half = bounds.size() / 2.0F;
    const glm::vec4 center = matrix * glm::vec4(bounds.center(), 1);
    const glm::vec4 reach = glm::abs(matrix[0]) * half.x + glm::abs(matrix[1]) * half.y + glm::abs(matrix[2]) * half.z;
    const glm::vec4 low = center - reach;
    const glm::vec4 high = center + reach;
    if (!(low.w > 0.01F))
        return {glm::ivec2(0), glm::ivec2(side - 1)};
    const auto cellOf = [](glm::vec2 point) {
        return glm::clamp(glm::ivec2((glm::clamp(point, -1.0F, 1.0F) + 1.0F) * (side / 2.0F)), 0, side - 1);
    };
    return {cellOf(glm::min(glm::vec2(low) / low.w, glm::vec2(low) / high.w)),
            cellOf(glm::max(glm::vec2(high) / low.w, glm::vec2(high) / high.w))};
}

int OverlapGrid::highest(const Cells& cells) const
{
    int order = 0;
    for (int y = cells.first.y; y <= cells.last.y; ++y) {
        for (int x = cells.first.x; x <= cells.last.x; ++x)
            order = std::max(order, m_orders[y][x]);
    }
    return order;
}

void OverlapGrid::raise(const Cells& cells, int order)
{
    for (int y = cells.first.y; y <= cells.last.y; ++y) {
        for (int x = cells.first.x; x <= cells.last.x; ++x)
            m_orders[y][x] = std::max(order, m_orders[y][x]);
    }
}

} // namespace skerry
