#pragma once

#include "runtime/render/Renderer.h"

#include <QWidget>

namespace skerry {

/// A picture of particles over a floor of metre squares, drawn by the game's own renderer. A drag turns it.
class EffectCanvas : public QWidget {
public:
    explicit EffectCanvas(QWidget* parent);

    /// `extent` is what the camera takes in.
    void present(const Bounds& extent, const std::function<void(Frame&)>& draw);

    /// Called when the picture is out of date.
    std::function<void()> changed;

    QSize sizeHint() const override { return {200, 150}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Studio;

    std::shared_ptr<Studio> m_studio;
    QImage m_picture;
    QPointF m_pointer;
    float m_yaw = 0.4F;
    float m_pitch = -0.3F;
};

} // namespace skerry
