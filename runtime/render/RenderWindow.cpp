#include "runtime/render/RenderWindow.h"

#include "runtime/render/Preset.h"

#include <QElapsedTimer>
#include <QPlatformSurfaceEvent>

namespace skerry {

namespace {

constexpr int fewestPixelsInMotion = 640 * 360;

/// These leave time for the simulation in a frame of 33 ms.
constexpr double slowMilliseconds = 26;
constexpr double aimedMilliseconds = 22;
constexpr double quickMilliseconds = 19;
constexpr size_t framesBeforeRise = 30;

Quality qualityFor(const GraphicsSettings& settings, const GraphicsDriver& driver)
{
    if (settings.quality != Quality::Automatic)
        return settings.quality;
    return driver.isSoftware ? Quality::Low : Quality::High;
}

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
    const Quality quality = qualityFor(m_graphics, m_driver);
    const bool hasScale = m_graphics.renderScale > 0;
    const int inMotion = adaptsResolution() ? m_pixelsInMotion : presetOf(quality).pixelsInMotion;
    m_renderer->setQuality(quality);
    m_renderer->setRenderScale(hasScale ? m_graphics.renderScale : 1);
    m_renderer->setScenePixelLimit(m_isInMotion && !hasScale ? inMotion : std::numeric_limits<int>::max());
    return *m_renderer;
}

bool RenderWindow::adaptsResolution() const
{
    return m_driver.isSoftware && m_isInMotion && m_graphics.renderScale == 0 &&
           qualityFor(m_graphics, m_driver) == Quality::Low;
}

/// Falls after two slow frames running, since one alone is mostly a hitch that resolution cannot help. Rises slowly.
void RenderWindow::adaptResolution()
{
    std::vector<double>& recent = m_recentMilliseconds;
    recent.push_back(m_statistics.milliseconds);
    const double lasting = recent.size() < 2 ? 0 : std::min(recent.back(), recent[recent.size() - 2]);
    double factor = 1;
    if (lasting > slowMilliseconds) {
        factor = std::pow(aimedMilliseconds / lasting, 2);
    } else if (recent.size() >= framesBeforeRise) {
        std::ranges::sort(recent);
        factor = recent[recent.size() - 3] < quickMilliseconds ? 1.2 : 1;
    } else {
        return;
    }
    recent.clear();
    m_pixelsInMotion = std::clamp(static_cast<int>(m_pixelsInMotion * factor), fewestPixelsInMotion,
                                  presetOf(Quality::Low).pixelsInMotion);
}

void RenderWindow::drawNow()
{
    if (!isExposed() || !m_source)
        return;
    QElapsedTimer clock;
    clock.start();
    const Frame frame = m_source(pixelSize());
    renderer().render(frame);
    m_statistics = {static_cast<double>(clock.nsecsElapsed()) * 1e-6, m_renderer->drawCalls(), m_renderer->triangles(),
                    m_renderer->sceneSize()};
    if (adaptsResolution())
        adaptResolution();
    Q_EMIT frameShown();
}

QImage RenderWindow::grab()
{
    // The picture does not depend on how busy the machine has been.
    Renderer& ready = renderer();
    ready.setScenePixelLimit(std::numeric_limits<int>::max());
    return ready.capture(m_source(pixelSize()));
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
