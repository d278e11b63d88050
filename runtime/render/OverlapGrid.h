#pragma once

#include "runtime/core/Geometry.h"

namespace skerry {

/// A coarse grid over the picture, which remembers the latest draw call to touch each cell.
class OverlapGrid {
public:
    struct Cells {
        glm::ivec2 first;
        glm::ivec2 last;
    };

    explicit OverlapGrid(const glm::mat4& viewProjection) : m_viewProjection(viewProjection) {}

    Cells cellsUnder(const Bounds& bounds) const;
    int highest(const Cells& cells) const;
    void raise(const Cells& cells, int order);

private:
    static constexpr int side = 32;

    glm::mat4 m_viewProjection;
    std::array<std::array<int, side>, side> m_orders{};
};

} // namespace skerry
