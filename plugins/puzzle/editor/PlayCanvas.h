#pragma once

#include "plugins/puzzle/editor/PatternPainting.h"
#include "plugins/puzzle/runtime/Play.h"

#include <QWidget>

namespace skerry::puzzle {

/// A board, flat, played with the mouse by the same rules as in the level.
class PlayCanvas : public QWidget {
public:
    /// `moved` is called after each step of play.
    explicit PlayCanvas(std::function<void()> moved);

    void setUp(const Puzzle& puzzle, const Pieces& laid);

    /// In place of the target's cells, until the next setUp().
    void setPicture(const QImage& picture);

    /// Keeps the pieces where they are.
    void setPuzzle(const Puzzle& puzzle);

    void act(const std::function<Cue(Play&, const Puzzle&)>& step);

    const Play& play() const { return m_play; }
    const Puzzle& puzzle() const { return m_puzzle; }

    /// What the player should know just now, if anything.
    QString message() const;

    /// From the board's space.
    QPointF pixelOf(glm::vec2 point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { follow(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override { follow(*event); }
    void wheelEvent(QWheelEvent* event) override;

private:
    qreal cellSide() const;
    GridView viewOf(Grid grid) const;
    QRectF rectOf(const Area& area) const;
    void follow(const QMouseEvent& event);
    void paintGrids(QPainter& painter) const;
    void paintTray(QPainter& painter) const;
    void paintHand(QPainter& painter) const;
    void paintAt(QPainter& painter, const BlockCenters& blocks, const QColor& color, qreal scale = 1) const;

    std::function<void()> m_moved;
    Puzzle m_puzzle;
    Play m_play;
    QImage m_picture;
    QString m_refusal;
    int m_wheel = 0; ///< Eighths of a degree that have not made a notch yet.
};

} // namespace skerry::puzzle
