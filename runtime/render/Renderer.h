#pragma once

#include "runtime/draw/Frame.h"

#include <QImage>

class QWindow;
class QOffscreenSurface;

namespace skerry {

/// Draws frames through Qt3D, when asked and never by itself. No Qt3D type is seen outside this folder.
class Renderer {
public:
    /// The surface must outlive the renderer.
    explicit Renderer(QWindow& window);
    explicit Renderer(QOffscreenSurface& surface);
    ~Renderer();

    /// The scene is drawn with at most this many pixels and scaled up; overlays and the HUD stay sharp.
    void setScenePixelLimit(int pixels);

    /// Returns when the frame has been handed to the display.
    void render(const Frame& frame);

    QImage capture(const Frame& frame);

    int drawCalls() const;

private:
    class Scene;
    std::unique_ptr<Scene> m_scene;
};

} // namespace skerry
