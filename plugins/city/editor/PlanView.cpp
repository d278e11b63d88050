#include "plugins/city/editor/PlanView.h"

#include "editor/ui/Theme.h"
#include "plugins/city/runtime/FloorPlan.h"

#include <QMouseEvent>
#include <QPainter>

namespace skerry::city {

namespace {

/// Beyond this many lots, rooms would be too small to see.
constexpr size_t mostLotsWithRooms = 300;

QRectF metresOf(const Rect& cells)
{
    return {QPointF(cells.min.x, cells.min.y) / cellsPerMetre, QPointF(cells.max.x, cells.max.y) / cellsPerMetre};
}

QColor colorOfHeight(int floors, int tallest)
{
    const float share = static_cast<float>(floors) / static_cast<float>(std::max(tallest, 6));
    return QColor::fromHslF(0.62F + 0.27F * share, 0.35F + 0.4F * share, 0.4F + 0.32F * share);
}

} // namespace

PlanView::PlanView()
{
    setObjectName("city plan");
    setMinimumSize(180, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlanView::setContent(Content content)
{
    m_content = std::move(content);
    update();
}

QTransform PlanView::toPixels() const
{
    const QSizeF metres = m_content.plan ? metresOf(m_content.plan->ground).size() : QSizeF(1, 1);
    const qreal scale = std::min(width() / metres.width(), height() / metres.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0).scale(scale, scale);
}

void PlanView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (const auto& plan = m_content.plan) {
        painter.setRenderHint(QPainter::Antialiasing, plan->lots.size() < mostLotsWithRooms);
        painter.setOpacity(m_content.notice.isEmpty() ? 1 : 0.2);
        painter.setTransform(toPixels());
        painter.fillRect(metresOf(plan->ground), QColor(20, 20, 30));
        const int tallest = std::ranges::max_element(plan->lots, {}, &Lot::floors)->floors();
        for (const Bridge& bridge : plan->bridges)
            painter.fillRect(metresOf(bridge.cells()), QColor(70, 215, 235));
        for (const Lot& lot : plan->lots)
            paintLot(painter, lot, tallest);
        painter.resetTransform();
        paintMarks(painter);
    }
    painter.setOpacity(1);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(rect().adjusted(16, 8, -16, -8), Qt::AlignCenter | Qt::TextWordWrap, m_content.notice);
}

void PlanView::paintLot(QPainter& painter, const Lot& lot, int tallest) const
{
    painter.fillRect(metresOf(lot.cells), lot.use == LotUse::Plaza ? QColor(58, 120, 92) : QColor(58, 59, 76));
    const int shown = std::min(lot.floors(), m_content.floor.value_or(mostFloors) + 1);
    for (int floor = 0; floor < shown; ++floor) {
        if (floor + 1 == shown || lot.storeys[floor + 1] != lot.storeys[floor])
            painter.fillRect(metresOf(wallsOf(lot.storeys[floor])), colorOfHeight(floor + 1, tallest));
    }
    if (m_content.floor != shown - 1 || m_content.plan->lots.size() > mostLotsWithRooms)
        return;
    const std::array<QColor, 5> kinds{
        {{214, 160, 104}, {235, 110, 170}, {104, 170, 226}, {140, 140, 156}, {240, 240, 245}}};
    const FloorPlan rooms(lot, shown - 1, {});
    for (const PlannedRoom& room : rooms.rooms())
        painter.fillRect(metresOf(wallsOf(room.bays).grown(-2)), kinds[static_cast<size_t>(room.kind)]);
}

void PlanView::paintMarks(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Lot& lot : m_content.plan->lots) {
        if (lot.choice < 0 || lot.choice >= std::ssize(m_content.choices))
            continue;
        const QPoint middle = toPixels().map(metresOf(lot.cells).center()).toPoint();
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(20, 20, 30, 220));
        painter.drawEllipse(middle, 9, 9);
        icon(m_content.choices[lot.choice].locked ? "locked" : "reroll")
            .paint(&painter, {middle - QPoint(6, 6), QSize(12, 12)});
    }
    if (m_content.chosenLot) {
        painter.setPen(QPen(QColor(255, 200, 50), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(toPixels().mapRect(metresOf(m_content.plan->lots[*m_content.chosenLot].cells)));
    }
}

void PlanView::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = toPixels().inverted().map(event->position());
    if (clicked)
        clicked({point.x(), point.y()});
}

} // namespace skerry::city
