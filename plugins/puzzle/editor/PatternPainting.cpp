#include "plugins/puzzle/editor/PatternPainting.h"

#include <QPainterPath>

namespace skerry::puzzle {

namespace {

QRectF squareAround(QPointF center, qreal side)
{
    return {center - QPointF(side, side) / 2, QSizeF(side, side)};
}

QImage clearImage(int width, int height)
{
    QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace

GridView GridView::fitted(glm::ivec2 size, const QRectF& area)
{
    const qreal side = std::max(1.0, std::floor(std::min(area.width() / size.x, area.height() / size.y)));
    return {(area.center() - QPointF(size.x, size.y) * side / 2).toPoint(), side};
}

QRectF GridView::rectOf(Cell cell, glm::ivec2 size) const
{
    return {corner + QPointF(cell.x, cell.y) * cellSide, QSizeF(size.x, size.y) * cellSide};
}

Cell GridView::cellAt(QPointF point) const
{
    const QPointF inCells = (point - corner) / cellSide;
    return glm::floor(glm::dvec2(inCells.x(), inCells.y()));
}

void paintCell(QPainter& painter, const QRectF& cell, int value)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorOf(colors::ofValue.at(value)));
    painter.drawRoundedRect(squareAround(cell.center(), cell.width() * 0.92), cell.width() * 0.12, cell.width() * 0.12);

    const qreal side = cell.width();
    painter.setPen(QPen(QColor(255, 255, 255, 225), std::max(1.0, side * 0.07), Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    if (value % 2 == 1)
        painter.drawEllipse(squareAround(cell.center(), side * 0.48));
    if (value >= 2) {
        const QRectF cross = squareAround(cell.center(), side * 0.33);
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.topRight(), cross.bottomLeft());
    }
}

void paintGrid(QPainter& painter, const GridView& view, glm::ivec2 size, const Layers& layers, Grid grid)
{
    painter.setPen(QPen(colorOf(colors::ofGrid.at(static_cast<size_t>(grid))), 1.5));
    painter.setBrush(colorOf(colors::well));
    painter.drawRoundedRect(view.rectOf({0, 0}, size).adjusted(-3, -3, 3, 3), 4, 4);
    for (const Cell cell : CellSet::rectangle({0, 0}, size).cells())
        paintCell(painter, view.rectOf(cell), layers.valueAt(cell));
}

void paintBlocks(QPainter& painter, const std::array<QPointF, 4>& centers, qreal side, const QColor& color)
{
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    const qreal thickness = side - std::max(2.0, side * 0.2);
    QRectF whole;
    for (const QPointF center : centers)
        whole |= squareAround(center, thickness);
    if (std::max(whole.width(), whole.height()) < side * 2.1)
        shape.addRoundedRect(whole, side * 0.14, side * 0.14);
    for (size_t i = 0; i < centers.size(); ++i) {
        for (size_t other = 0; other < i; ++other) {
            if ((centers.at(i) - centers.at(other)).manhattanLength() < side * 1.1)
                shape.addRoundedRect(squareAround(centers.at(i), thickness) |
                                         squareAround(centers.at(other), thickness),
                                     side * 0.14, side * 0.14);
        }
    }
    painter.fillPath(shape, color);
    for (const QPointF center : centers) {
        if (side >= 14)
            painter.fillRect(squareAround(center, side * 0.5), QColor(0, 0, 0, color.alpha() / 10));
    }
}

void paintPiece(QPainter& painter, const GridView& view, const Piece& piece)
{
    std::array<QPointF, 4> centers;
    std::ranges::transform(piece.cells.cells(), centers.begin(), [&](Cell cell) { return view.rectOf(cell).center(); });
    for (const QPointF center : centers)
        painter.fillRect(squareAround(center, view.cellSide), colorOf(colors::well));
    // Each shape has a shade of its own, which helps to tell neighbours apart.
    const int shade = 84 + 9 * static_cast<int>(piece.shape);
    paintBlocks(painter, centers, view.cellSide, colorOf(colors::ofValue.at(piece.layer + 1)).darker(shade));
}

void paintMarked(QPainter& painter, const GridView& view, const CellSet& cells)
{
    const QColor color = colorOf(colors::hint);
    painter.setPen(QPen(color, std::clamp(view.cellSide / 9, 1.5, 3.0), Qt::SolidLine, Qt::RoundCap));
    for (const Cell cell : cells.cells()) {
        const QRectF rect = view.rectOf(cell);
        painter.fillRect(rect, QBrush(QColor(color.red(), color.green(), color.blue(), 170), Qt::BDiagPattern));
        const std::array<std::pair<Cell, QLineF>, 4> sides{{{{0, -1}, {rect.topLeft(), rect.topRight()}},
                                                            {{0, 1}, {rect.bottomLeft(), rect.bottomRight()}},
                                                            {{-1, 0}, {rect.topLeft(), rect.bottomLeft()}},
                                                            {{1, 0}, {rect.topRight(), rect.bottomRight()}}}};
        for (const auto& [step, line] : sides) {
            if (!cells.has(cell + step))
                painter.drawLine(line);
        }
    }
}

QImage imageOf(const Pattern& pattern, int side)
{
    QImage image = clearImage(side, side);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const GridView view = GridView::fitted(pattern.size, image.rect());
    for (const Cell cell : CellSet::rectangle({0, 0}, pattern.size).cells())
        paintCell(painter, view.rectOf(cell), pattern.layers.valueAt(cell));
    return image;
}

QImage imageOf(Kind kind, int cellSide)
{
    QImage image = clearImage(4 * cellSide, 2 * cellSide);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    CellSet cells;
    for (const Cell block : blocksOf(kind))
        cells.set(block);
    const GridView view{QRectF(image.rect()).center() -
                            QPointF(cells.extent().second.x, cells.extent().second.y) * cellSide / 2,
                        qreal(cellSide)};
    std::array<QPointF, 4> centers;
    std::ranges::transform(blocksOf(kind), centers.begin(), [&](Cell cell) { return view.rectOf(cell).center(); });
    paintBlocks(painter, centers, cellSide, colorOf(colors::loosePiece));
    return image;
}

} // namespace skerry::puzzle
