#pragma once

#include "runtime/draw/Frame.h"
#include "runtime/draw/GraphicsSettings.h"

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

    /// Low until it is set, and for Quality::Automatic.
    void setQuality(Quality quality);

    /// The scene is drawn with this share of the picture's width and height.
    void setRenderScale(float scale);

    /// The scene is drawn with at most this many pixels and scaled up; overlays and the HUD stay sharp.
    void setScenePixelLimit(int pixels);

    /// Returns when the frame has been handed to the display.
    void render(const Frame& frame);

    QImage capture(const Frame& frame);

    /// Of the latest frame, in all its passes.
    int drawCalls() const;
    qint64 triangles() const;
    QSize sceneSize() const;

private:
    class Scene;
    std::unique_ptr<Scene> m_scene;
};

} // namespace skerry
