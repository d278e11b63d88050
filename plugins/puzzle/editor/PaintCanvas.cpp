#include "plugins/puzzle/editor/PaintCanvas.h"

#include <QMouseEvent>

namespace skerry::puzzle {

namespace {

constexpr std::array paintedGrids{Grid::Fusion, Grid::Front, Grid::Back};
constexpr qreal captionHeight = 22;

} // namespace

PaintCanvas::PaintCanvas(Painted painted) : m_painted(std::move(painted))
{
    setObjectName("pattern paint");
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(260, 150);
}

void PaintCanvas::showPattern(const Pattern& pattern, const Analysis& analysis)
{
    m_pattern = pattern;
    m_analysis = analysis;
    update();
}

void PaintCanvas::setSolutionShown(bool isShown)
{
    m_isSolutionShown = isShown;
    update();
}

GridView PaintCanvas::viewOf(Grid grid) const
{
    constexpr qreal gap = 12;
    const QRectF room = QRectF(rect()).adjusted(gap, 4, -gap, -4);
    const qreal aspect = qreal(m_pattern.size.x) / m_pattern.size.y;
    const qreal large = std::min(room.width() * 0.64, (room.height() - captionHeight) * aspect + 2 * gap);
    const qreal small =
        std::min(room.width() - large, std::max(70.0, (room.height() / 2 - captionHeight) * aspect + 2 * gap));
    const qreal left = room.center().x() - (large + small) / 2;
    QRectF area(left, room.top(), large, room.height());
    if (grid != Grid::Fusion)
        area = {left + large, grid == Grid::Front ? room.top() : room.center().y(), small, room.height() / 2};
    return GridView::fitted(m_pattern.size, area.adjusted(gap, captionHeight, -gap, -5));
}

void PaintCanvas::paintOne(QPainter& painter, Grid grid) const
{
    const GridView view = viewOf(grid);
    const auto only = [grid](Layers layers) {
        if (grid != Grid::Fusion)
            layers.at(grid == Grid::Front ? 1 : 0) = {};
        return layers;
    };
    paintGrid(painter, view, m_pattern.size, only(m_pattern.layers), grid);
    for (const Piece& piece : m_analysis.solution.pieces) {
        if (m_isSolutionShown && gridOf(piece.layer) == grid)
            paintPiece(painter, view, piece);
    }
    if (m_analysis.obstacle) {
        const Layers marked = only(m_analysis.obstacle->cells);
        paintMarked(painter, view, marked[0] | marked[1]);
    }
    const QRectF whole = view.rectOf({0, 0}, m_pattern.size);
    painter.setPen(colorOf(colors::ofGrid.at(static_cast<size_t>(grid))).lighter(125));
    painter.drawText(QRectF(whole.center().x() - 60, whole.top() - captionHeight, 120, captionHeight - 4),
                     Qt::AlignCenter, titleOf(grid));
    if (whole.contains(m_pointer) && !m_isReadOnly) {
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(view.rectOf(glm::min(view.cellAt(m_pointer), m_pattern.size - 1)), 3, 3);
    }
}

void PaintCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colorOf(colors::panel));
    painter.setRenderHint(QPainter::Antialiasing);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    for (const Grid grid : paintedGrids)
        paintOne(painter, grid);
}

void PaintCanvas::mousePressEvent(QMouseEvent* event)
{
    for (const Grid grid : paintedGrids) {
        if (m_stroke || m_isReadOnly || !viewOf(grid).rectOf({0, 0}, m_pattern.size).contains(event->position()))
            continue;
        m_stroke = {grid, event->button() == Qt::RightButton || m_brush == 0, event->position()};
        strokeTo(event->position());
    }
}

void PaintCanvas::strokeTo(QPointF point)
{
    const GridView view = viewOf(m_stroke->grid);
    const CellSet inside = CellSet::rectangle({0, 0}, m_pattern.size);
    const QLineF path(std::exchange(m_stroke->last, point), point);
    const int steps = 1 + static_cast<int>(path.length() * 2 / view.cellSide);
    Layers layers = m_pattern.layers;
    for (int step = 0; step <= steps; ++step) {
        const Cell cell = view.cellAt(path.pointAt(qreal(step) / steps));
        if (!inside.has(cell))
            continue;
        if (m_stroke->grid == Grid::Fusion)
            layers.setValue(cell, m_stroke->erases ? 0 : m_brush);
        else
            layers.at(static_cast<size_t>(m_stroke->grid)).set(cell, !m_stroke->erases);
    }
    if (layers != m_pattern.layers)
        m_painted(layers, false);
}

void PaintCanvas::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    if (m_stroke)
        strokeTo(m_pointer);
    update();
}

void PaintCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton && std::exchange(m_stroke, std::nullopt))
        m_painted(m_pattern.layers, true);
}

void PaintCanvas::leaveEvent(QEvent* /*event*/)
{
    m_pointer = {-1, -1};
    update();
}

} // namespace skerry::puzzle
