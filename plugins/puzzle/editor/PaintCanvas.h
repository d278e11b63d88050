#pragma once

#include "plugins/puzzle/editor/Analysis.h"
#include "plugins/puzzle/editor/PatternPainting.h"

#include <QWidget>

namespace skerry::puzzle {

/// FUSION to paint on, beside its two layers with the solution or the obstacle. Those can be painted too.
class PaintCanvas : public QWidget {
public:
    /// It is called for each cell of a stroke, and once more when the stroke `isDone`.
    using Painted = std::function<void(const Layers& layers, bool isDone)>;

    explicit PaintCanvas(Painted painted);

    void showPattern(const Pattern& pattern, const Analysis& analysis);
    void setBrush(int value) { m_brush = value; }
    void setSolutionShown(bool isShown);
    void setReadOnly(bool isReadOnly) { m_isReadOnly = isReadOnly; }
    bool isPainting() const { return m_stroke.has_value(); }

    GridView viewOf(Grid grid) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Stroke {
        Grid grid;
        bool erases;
        QPointF last;
    };

    void paintOne(QPainter& painter, Grid grid) const;
    void strokeTo(QPointF point);

    Painted m_painted;
    Pattern m_pattern;
    Analysis m_analysis;
    int m_brush = 1;
    bool m_isSolutionShown = true;
    bool m_isReadOnly = false;
    std::optional<Stroke> m_stroke;
    QPointF m_pointer{-1, -1};
};

} // namespace skerry::puzzle
