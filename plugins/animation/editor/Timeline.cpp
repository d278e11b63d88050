#include "plugins/animation/editor/Timeline.h"

#include "plugins/animation/runtime/ClipMap.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace skerry {

namespace {

constexpr int timelineMargin = 10;
constexpr int trackHeight = 22;

QColor colorOf(Cue cue)
{
    return std::array<QColor, 4>{0xFF6B5E, 0x7FD67F, 0xFFC533, 0xD9A0FF}[static_cast<size_t>(cue)];
}

QString cueLabel(Cue cue)
{
    return labelOf(cueNames()[static_cast<int>(cue)]);
}

/// Those that mean something in an action, the likeliest first.
std::vector<Cue> cuesFor(Motion action)
{
    if (action == Motion::Strike)
        return {Cue::Hit, Cue::Footstep, Cue::Sound};
    if (action == Motion::Release || action == Motion::Throw)
        return {Cue::Release, Cue::Footstep, Cue::Sound};
    return isGait(action) ? std::vector{Cue::Footstep, Cue::Sound} : std::vector{Cue::Sound, Cue::Footstep};
}

} // namespace

Timeline::Timeline()
{
    setObjectName("timeline");
    setFixedHeight(trackHeight + fontMetrics().height() + 2);
    setMouseTracking(true);
    setToolTip(Text::tr("Drag to scrub, or drag an event to move it. Right-click adds and removes events."));
}

void Timeline::setEvents(Motion action, std::vector<ClipEvent> events)
{
    // They come back in order of time, and the one in hand must keep its index.
    if (m_dragged && action == m_action)
        return;
    m_action = action;
    m_events = std::move(events);
    update();
}

void Timeline::setPlayhead(float time)
{
    m_playhead = time;
    update();
}

QPoint Timeline::markerAt(float time) const
{
    return {timelineMargin + qRound(time * static_cast<float>(width() - 2 * timelineMargin)), trackHeight / 2};
}

float Timeline::timeAt(QPoint point) const
{
    const float time =
        static_cast<float>(point.x() - timelineMargin) / static_cast<float>(std::max(1, width() - 2 * timelineMargin));
    return std::round(std::clamp(time, 0.0F, 1.0F) * 100) / 100;
}

std::optional<size_t> Timeline::eventAt(QPoint point) const
{
    const auto distanceTo = [&](const ClipEvent& cue) { return std::abs(markerAt(cue.at).x() - point.x()); };
    const auto nearest = std::ranges::min_element(m_events, {}, distanceTo);
    return nearest != m_events.end() && distanceTo(*nearest) <= 7 ? std::optional<size_t>(nearest - m_events.begin())
                                                                  : std::nullopt;
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(0, 0, width(), trackHeight, 4, 4);
    for (int tenth = 0; tenth <= 10; ++tenth)
        painter.fillRect(markerAt(static_cast<float>(tenth) / 10).x(), trackHeight - 5, 1, 5, QColor(0x565E70));
    painter.fillRect(markerAt(m_playhead).x() - 1, 0, 2, trackHeight, QColor(0x5AA9FF));

    int labelledTo = 0;
    for (const ClipEvent& cue : m_events) {
        const QPoint centre = markerAt(cue.at);
        painter.setPen(palette().base().color());
        painter.setBrush(colorOf(cue.event));
        painter.drawPolygon(
            QPolygon{centre + QPoint(0, -8), centre + QPoint(7, 0), centre + QPoint(0, 8), centre + QPoint(-7, 0)});
        const QString label = QString("%1 %2%").arg(cueLabel(cue.event)).arg(qRound(cue.at * 100));
        const int length = fontMetrics().horizontalAdvance(label);
        const int left = std::max(0, std::min(centre.x() - length / 2, width() - length));
        if (left < labelledTo)
            continue;
        painter.setPen(colorOf(cue.event));
        painter.drawText(left, trackHeight + fontMetrics().ascent() + 1, label);
        labelledTo = left + length + 4;
    }
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_dragged = eventAt(event->pos());
    m_hasDragged = false;
    scrubbed(m_dragged ? m_events[*m_dragged].at : timeAt(event->pos()));
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(m_dragged || eventAt(event->pos()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const float time = timeAt(event->pos());
    scrubbed(time);
    if (m_dragged && std::exchange(m_events[*m_dragged].at, time) != time)
        edited(m_events, std::exchange(m_hasDragged, true));
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (std::exchange(m_dragged, std::nullopt) && m_hasDragged)
        edited(std::vector(m_events), true);
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!eventAt(event->pos()))
        add(cuesFor(m_action).front(), timeAt(event->pos()));
}

void Timeline::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const auto index = eventAt(event->pos())) {
        std::vector<ClipEvent> rest = m_events;
        rest.erase(rest.begin() + static_cast<ptrdiff_t>(*index));
        menu->addAction(Text::tr("Remove %1").arg(cueLabel(m_events[*index].event)), this,
                        [this, rest] { edited(rest, false); });
        menu->addSeparator();
    }
    for (const Cue cue : cuesFor(m_action))
        menu->addAction(Text::tr("Add %1").arg(cueLabel(cue)), this,
                        [this, cue, time = timeAt(event->pos())] { add(cue, time); });
    menu->popup(event->globalPos());
}

void Timeline::add(Cue cue, float time)
{
    std::vector<ClipEvent> events = m_events;
    // An action hits or releases once.
    if (cue == Cue::Hit || cue == Cue::Release)
        std::erase_if(events, [cue](const ClipEvent& other) { return other.event == cue; });
    events.push_back({m_action, cue, time, cue == Cue::Sound ? LookTraits().crouchSound : AssetPath()});
    edited(events, false);
}

} // namespace skerry
