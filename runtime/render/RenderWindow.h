#pragma once

#include "runtime/draw/GraphicsSettings.h"
#include "runtime/render/Graphics.h"
#include "runtime/render/Renderer.h"

#include <QWindow>

namespace skerry {

/// A window that shows frames. It draws when it is uncovered and after requestUpdate(), and never while idle.
class RenderWindow : public QWindow {
    Q_OBJECT

public:
    using FrameSource = std::function<Frame(glm::vec2 size)>;

    explicit RenderWindow(GraphicsDriver driver);
    ~RenderWindow() override;

    void setFrameSource(FrameSource source);

    const GraphicsSettings& graphics() const { return m_graphics; }
    void setGraphics(const GraphicsSettings& graphics);

    /// While the picture moves, software rendering trades resolution for frame rate.
    void setInMotion(bool isInMotion);

    /// Draws at once, if the window can be seen.
    void drawNow();

    struct Statistics {
        double milliseconds = 0; ///< From asking for the frame to handing it to the display.
        int drawCalls = 0;
        qint64 triangles = 0;
        QSize sceneSize{}; ///< Before it was scaled to the window.
    };

    /// Of the latest frame.
    const Statistics& statistics() const { return m_statistics; }

    /// What the window shows.
    QImage grab();

    /// In device pixels, as frames and their cameras count.
    glm::vec2 pixelSize() const { return toPixels(QPointF(width(), height())); }
    glm::vec2 toPixels(QPointF position) const { return glm::dvec2(position.x(), position.y()) * devicePixelRatio(); }

Q_SIGNALS:
    void frameShown();

protected:
    bool event(QEvent* event) override;

private:
    Renderer& renderer();
    bool adaptsResolution() const;
    void adaptResolution();

    GraphicsDriver m_driver;
    FrameSource m_source;
    GraphicsSettings m_graphics;
    bool m_isInMotion = false;
    int m_pixelsInMotion = 960 * 540; ///< What software rendering can afford just now.
    std::vector<double> m_recentMilliseconds;
    Statistics m_statistics;
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace skerry
