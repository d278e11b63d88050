#pragma once

#include "runtime/simulation/LookTraits.h"

#include <QWidget>

namespace skerry {

/// One clip from start to end, with a playhead to scrub and events to drag, add and remove.
class Timeline : public QWidget {
public:
    Timeline();

    void setEvents(Motion action, std::vector<ClipEvent> events);
    void setPlayhead(float time);

    /// Where a time from 0 to 1 is among the events' markers.
    QPoint markerAt(float time) const;

    std::function<void(float time)> scrubbed;
    /// `continues` is true for a further step of one drag.
    std::function<void(const std::vector<ClipEvent>& events, bool continues)> edited;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    float timeAt(QPoint point) const;
    std::optional<size_t> eventAt(QPoint point) const;
    void add(Cue cue, float time);

    Motion m_action = Motion::Idle;
    std::vector<ClipEvent> m_events;
    float m_playhead = 0;
    std::optional<size_t> m_dragged;
    bool m_hasDragged = false;
};

} // namespace skerry
