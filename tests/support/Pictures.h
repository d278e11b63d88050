#pragma once

#include "runtime/render/Renderer.h"

#include <QOffscreenSurface>

namespace skerry {

/// Takes pictures of frames, with no window.
class Photographer {
public:
    explicit Photographer(Quality quality = Quality::Low);

    Renderer& renderer() { return *m_renderer; }
    QImage take(const Frame& frame) { return m_renderer->capture(frame); }

private:
    QOffscreenSurface m_surface;
    std::optional<Renderer> m_renderer;
};

int countPixels(const QImage& image, const QRect& area, const std::function<bool(QColor)>& matches);

/// The pixels that differ by more than `tolerance` in any channel.
int countChanged(const QImage& before, const QImage& after, int tolerance = 12);

/// What a picture of the frame shows where a point of the level is.
QColor colorAt(const QImage& image, const Frame& frame, glm::vec3 point);

} // namespace skerry
