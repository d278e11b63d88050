#include "runtime/render/RenderWindow.h"

#include <QElapsedTimer>
#include <QPlatformSurfaceEvent>

namespace skerry {

namespace {

constexpr int softwarePixelsInMotion = 960 * 540;

} // namespace

RenderWindow::RenderWindow(GraphicsDriver driver) : m_driver(std::move(driver))
{
    setSurfaceType(OpenGLSurface);
}

RenderWindow::~RenderWindow() = default;

void RenderWindow::setFrameSource(FrameSource source)
{
    m_source = std::move(source);
    requestUpdate();
}

void RenderWindow::setGraphics(const GraphicsSettings& graphics)
{
    m_graphics = graphics;
    requestUpdate();
}

void RenderWindow::setInMotion(bool isInMotion)
{
    m_isInMotion = isInMotion;
}

Renderer& RenderWindow::renderer()
{
    if (!m_renderer)
        m_renderer = std::make_unique<Renderer>(*this);
    m_renderer->setScenePixelLimit(m_driver.isSoftware && m_isInMotion ? softwarePixelsInMotion
                                                                       : std::numeric_limits<int>::max());
    return *m_renderer;
}

void RenderWindow::drawNow()
{
    if (!isExposed() || !m_source)
        return;
    QElapsedTimer clock;
    clock.start();
    const Frame frame = m_source(pixelSize());
    renderer().render(frame);
    m_statistics = {static_cast<double>(clock.nsecsElapsed()) * 1e-6, renderer().drawCalls()};
    for (const Frame::Draw& draw : frame.draws())
        m_statistics.triangles += std::ssize(draw.mesh->indices) / 3;
    Q_EMIT frameShown();
}

QImage RenderWindow::grab()
{
    return renderer().capture(m_source(pixelSize()));
}

bool RenderWindow::event(QEvent* event)
{
    if (event->type() == QEvent::UpdateRequest)
        drawNow();
    else if (event->type() == QEvent::Expose || event->type() == QEvent::Resize)
        requestUpdate();
    else if (event->type() == QEvent::PlatformSurface &&
             static_cast<QPlatformSurfaceEvent*>(event)->surfaceEventType() ==
                 QPlatformSurfaceEvent::SurfaceAboutToBeDestroyed)
        m_renderer.reset();
    return QWindow::event(event);
}

} // namespace skerry
