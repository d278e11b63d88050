#pragma once

#include "plugins/puzzle/runtime/BoardLayout.h"

#include <QPainter>

namespace skerry::puzzle {

/// A grid's place in a picture.
struct GridView {
    QPointF corner;
    qreal cellSide = 1;

    /// As large as fits, in the middle of an area.
    static GridView fitted(glm::ivec2 size, const QRectF& area);

    QRectF rectOf(Cell cell, glm::ivec2 size = {1, 1}) const;
    Cell cellAt(QPointF point) const;
};

inline QColor colorOf(uint32_t rgb)
{
    return QColor::fromRgb(rgb);
}

/// With a ring for the front, a cross for the back, both for both.
void paintCell(QPainter& painter, const QRectF& cell, int value);

/// Every cell, inside a rim of the grid's colour.
void paintGrid(QPainter& painter, const GridView& view, glm::ivec2 size, const Layers& layers, Grid grid);

/// Blocks as one joined shape. `centers` are in pixels.
void paintBlocks(QPainter& painter, const std::array<QPointF, 4>& centers, qreal side, const QColor& color);
void paintPiece(QPainter& painter, const GridView& view, const Piece& piece);

/// Hatches the cells, and draws a line around them.
void paintMarked(QPainter& painter, const GridView& view, const CellSet& cells);

/// They need no display.
QImage imageOf(const Pattern& pattern, int side);
QImage imageOf(Kind kind, int cellSide);

} // namespace skerry::puzzle
