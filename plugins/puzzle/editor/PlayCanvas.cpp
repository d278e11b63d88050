#include "plugins/puzzle/editor/PlayCanvas.h"

#include "plugins/puzzle/runtime/BoardHud.h"

#include <QMouseEvent>

namespace skerry::puzzle {

PlayCanvas::PlayCanvas(std::function<void()> moved) : m_moved(std::move(moved))
{
    setObjectName("pattern play");
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(260, 150);
}

void PlayCanvas::setUp(const Puzzle& puzzle, const Pieces& laid)
{
    m_play.setUp(puzzle, laid);
    m_picture = {};
    m_refusal.clear();
    setPuzzle(puzzle);
}

void PlayCanvas::setPicture(const QImage& picture)
{
    m_picture = picture;
    update();
}

void PlayCanvas::setPuzzle(const Puzzle& puzzle)
{
    m_puzzle = puzzle;
    update();
}

void PlayCanvas::act(const std::function<Cue(Play&, const Puzzle&)>& step)
{
    const auto ghost = m_play.ghost(m_puzzle);
    if (const Cue cue = step(m_play, m_puzzle); cue != Cue::None)
        m_refusal = cue == Cue::Refused && ghost ? ghost->objection() : QString();
    update();
    m_moved();
}

QString PlayCanvas::message() const
{
    if (m_play.isSolved())
        return Text::tr("Solved!");
    if (const auto ghost = m_play.ghost(m_puzzle); ghost && ghost->fit != Ghost::Fit::Fits)
        return ghost->objection();
    return m_play.hint().text().isEmpty() ? m_refusal : m_play.hint().text();
}

qreal PlayCanvas::cellSide() const
{
    const glm::vec2 size = m_puzzle.layout.panel().size();
    return std::max(2.0F,
                    std::floor(std::min(static_cast<float>(width()) / size.x, static_cast<float>(height()) / size.y)));
}

QPointF PlayCanvas::pixelOf(glm::vec2 point) const
{
    const glm::vec2 offset = point - m_puzzle.layout.panel().center();
    return QRectF(rect()).center() + QPointF(offset.x, -offset.y) * cellSide();
}

QRectF PlayCanvas::rectOf(const Area& area) const
{
    return QRectF(pixelOf(area.low), pixelOf(area.high)).normalized();
}

GridView PlayCanvas::viewOf(Grid grid) const
{
    return {rectOf(m_puzzle.layout.areaOf(grid)).topLeft().toPoint(), cellSide()};
}

void PlayCanvas::follow(const QMouseEvent& event)
{
    const QPointF point = (event.position() - pixelOf({0, 0})) / cellSide();
    const Hand hand{{point.x(), -point.y(), 0}, {1, 0, 0, 0}, event.buttons().testFlag(Qt::LeftButton)};
    act([&](Play& play, const Puzzle& puzzle) { return play.moveHand(puzzle, hand); });
}

void PlayCanvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton)
        act([](Play& play, const Puzzle&) { return play.flip(); });
    follow(*event);
}

void PlayCanvas::wheelEvent(QWheelEvent* event)
{
    m_wheel += event->angleDelta().y();
    const int notches = m_wheel / QWheelEvent::DefaultDeltasPerStep;
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0)
        act([=](Play& play, const Puzzle&) { return play.turn(notches); });
}

void PlayCanvas::paintAt(QPainter& painter, const BlockCenters& blocks, const QColor& color, qreal scale) const
{
    std::array<QPointF, 4> centers;
    std::ranges::transform(blocks, centers.begin(), [this](glm::vec2 block) { return pixelOf(block); });
    paintBlocks(painter, centers, cellSide() * scale, color);
}

void PlayCanvas::paintGrids(QPainter& painter) const
{
    const BoardLayout& layout = m_puzzle.layout;
    const Pattern& pattern = m_puzzle.pattern;

    // A designer also sees the cells that were painted, and have no piece on them.
    Layers fused = coveredBy(m_play.pieces());
    for (int layer = 0; layer < layerCount && layout.use() == BoardLayout::Use::Designing; ++layer) {
        const Piece& lifted = m_play.carried().origin.piece;
        fused.at(layer) |= pattern.layers.at(layer) - (lifted.layer == layer ? lifted.cells : CellSet());
    }
    const std::array<Layers, 4> shown{
        {{{fused[0], {}}}, {{CellSet(), fused[1]}}, fused, m_picture.isNull() ? pattern.layers : Layers{}}};
    for (const Grid grid : layout.grids()) {
        const auto index = static_cast<size_t>(grid);
        paintGrid(painter, viewOf(grid), pattern.size, shown.at(index), grid);
        painter.setPen(colorOf(colors::ofGrid.at(index)).lighter(125));
        painter.drawText(rectOf(layout.titleAreaOf(grid)).adjusted(-20, -14, 20, 0), Qt::AlignHCenter | Qt::AlignBottom,
                         titleOf(grid));
    }
    if (!m_picture.isNull() && layout.use() == BoardLayout::Use::Playing) {
        const QRectF area = viewOf(Grid::Target).rectOf({0, 0}, pattern.size);
        QRectF place({}, QSizeF(m_picture.size()).scaled(area.size(), Qt::KeepAspectRatio));
        place.moveCenter(area.center());
        painter.fillRect(area, colorOf(colors::well));
        painter.drawImage(place, m_picture);
    }
    painter.setPen(palette().text().color());
    for (const auto& [grid, sign] : {std::pair(Grid::Front, "+"), std::pair(Grid::Back, "=")})
        painter.drawText(rectOf(Area{layout.gapAfter(grid), layout.gapAfter(grid)}.grown(3)), Qt::AlignCenter, sign);
    for (const LaidPiece& laid : m_play.laid())
        paintPiece(painter, viewOf(gridOf(laid.piece.layer)), laid.piece);
}

void PlayCanvas::paintTray(QPainter& painter) const
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorOf(colors::well));
    painter.drawRoundedRect(rectOf(m_puzzle.layout.tray()), 6, 6);
    for (const Pile& pile : m_puzzle.layout.piles()) {
        const bool isLeft = m_play.leftOf(m_puzzle, pile.kind) > 0;
        paintAt(painter, pile.blocks, colorOf(isLeft ? colors::loosePiece : colors::ofValue[0]));
        painter.setPen(palette().text().color().darker(isLeft ? 100 : 200));
        if (m_puzzle.layout.use() == BoardLayout::Use::Playing)
            painter.drawText(rectOf(pile.label).adjusted(-12, 0, 12, 14), Qt::AlignHCenter | Qt::AlignTop,
                             pileText(m_puzzle, m_play, pile.kind));
    }
}

void PlayCanvas::paintHand(QPainter& painter) const
{
    const auto veiled = [](uint32_t rgb, int alpha) {
        return QColor::fromRgba(rgb | static_cast<uint32_t>(alpha) << 24U);
    };
    if (const Piece& hinted = m_play.hint().piece; !hinted.cells.isEmpty())
        paintAt(painter, m_puzzle.layout.blocksOf(hinted), veiled(colors::hint, 200));
    if (const auto touch = m_play.touch(m_puzzle))
        paintAt(painter, touch->blocks, veiled(colors::mark, 128));
    if (!m_play.carried().isCarried)
        return;
    const auto ghost = m_play.ghost(m_puzzle);
    BlockCenters blocks{};
    if (ghost) {
        std::ranges::copy(ghost->blocks, blocks.begin());
        paintAt(painter, blocks, veiled(ghost->fit == Ghost::Fit::Fits ? colors::fits : colors::refused, 190));
    }
    const float scale = ghost ? 0.62F : 1;
    std::ranges::transform(m_play.carried().blocks, blocks.begin(), [&](Cell block) {
        return m_play.hand().position + m_play.carriedRotation() * glm::vec3(block, 0) * scale;
    });
    paintAt(painter, blocks, colorOf(colors::loosePiece), scale);
}

void PlayCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colorOf(colors::panel));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    paintGrids(painter);
    paintTray(painter);
    paintHand(painter);
    if (m_play.isSolved()) {
        painter.setPen(QPen(colorOf(colors::fits), 3));
        painter.setBrush(Qt::NoBrush);
        for (const Grid grid : {Grid::Fusion, Grid::Target})
            painter.drawRoundedRect(viewOf(grid).rectOf({0, 0}, m_puzzle.pattern.size).adjusted(-3, -3, 3, 3), 4, 4);
    }
}

} // namespace skerry::puzzle
