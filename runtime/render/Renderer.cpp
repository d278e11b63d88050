#include "runtime/render/Renderer.h"

#include "runtime/draw/BakedLight.h"
#include "runtime/render/BatchCache.h"
#include "runtime/render/FrameBlock.h"
#include "runtime/render/ScreenPasses.h"

#include <QOffscreenSurface>
#include <QWindow>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreSettings>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>

namespace skerry {

namespace {

/// The widest texture that every card of OpenGL 3.3 has.
constexpr qreal widestScene = 8192;

} // namespace

class Renderer::Scene {
public:
    explicit Scene(QObject* surface)
        : m_window(qobject_cast<QWindow*>(surface)), m_root(new Qt3DCore::QEntity), m_graph(surface, m_root),
          m_contentOwner(new Qt3DCore::QEntity(m_root))
    {
        auto* settings = new Qt3DRender::QRenderSettings(m_root);
        settings->setActiveFrameGraph(m_graph.root());
        settings->setRenderPolicy(Qt3DRender::QRenderSettings::Always);
        m_root->addComponent(settings);

        // Culling is done already, and Qt3D would walk all its nodes in each frame to keep their bounds.
        auto* coreSettings = new Qt3DCore::QCoreSettings(m_root);
        coreSettings->setBoundingVolumesEnabled(false);
        m_root->addComponent(coreSettings);

        m_engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
        m_engine.registerAspect(new Qt3DRender::QRenderAspect);
        m_engine.setRootEntity(Qt3DCore::QEntityPtr(m_root));
    }

    ~Scene() { m_engine.setRootEntity({}); }

    void render(const Frame& frame)
    {
        followQuality();
        const Preset preset = presetOf(quality);
        const QSize size(static_cast<int>(frame.size().x), static_cast<int>(frame.size().y));
        const qreal scale = std::min({qreal{renderScale}, widestScene / std::max(size.width(), size.height()),
                                      std::sqrt(static_cast<qreal>(scenePixelLimit) / size.width() / size.height())});
        sceneSize = (size * scale).expandedTo({1, 1});
        m_graph.resize(size, sceneSize, m_window ? m_window->devicePixelRatio() : 1, preset);

        const DrawList list(frame, preset, sceneSize.height());
        m_graph.setFrameBlock(frameBlockOf(frame, list, preset, {sceneSize.width(), sceneSize.height()}));
        m_graph.setBones(frame.bones());
        if (frame.bakedLight)
            m_graph.setLightAtlas(frame.bakedLight->atlas());
        m_content->batches.show(list.calls());
        drawCalls = static_cast<int>(list.calls().size()) + m_content->screen.show(frame.hud, size, list);
        triangles = 0;
        for (const DrawList::Call& call : list.calls())
            triangles += std::ssize(call.instances) * std::ssize(call.key.level->indices) / 3;

        // Qt3D draws nothing with a shader until two frames after it has seen it.
        const size_t programs = m_content->materials.programCount();
        const int frames = programs > std::exchange(m_content->warmPrograms, programs) ? 3 : 1;
        for (int i = 0; i < frames; ++i)
            m_engine.processFrame();
    }

    QImage capture(const Frame& frame)
    {
        render(frame);
        const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(m_graph.capture()->requestCapture());
        for (int tries = 0; tries < 8 && !reply->isComplete(); ++tries)
            m_engine.processFrame();
        return reply->image().convertToFormat(QImage::Format_RGB32);
    }

    Quality quality = Quality::Low;
    float renderScale = 1;
    int scenePixelLimit = std::numeric_limits<int>::max();

    int drawCalls = 0;
    qint64 triangles = 0;
    QSize sceneSize;

private:
    /// All that is made for one preset, and goes when that changes.
    struct Content {
        Content(Qt3DCore::QEntity* owner, const FrameGraph& graph, Quality chosen)
            : quality(chosen), materials(owner, presetOf(chosen)), batches(owner, materials),
              screen(owner, graph, materials)
        {}

        Quality quality;
        MaterialCache materials;
        BatchCache batches;
        ScreenPasses screen;
        size_t warmPrograms = 0;
    };

    void followQuality()
    {
        if (m_content && m_content->quality == quality)
            return;
        // The owner stays: Qt3D loses nodes whose parent is made in the same frame as they are.
        qDeleteAll(m_contentOwner->childNodes());
        m_content.emplace(m_contentOwner, m_graph, quality);
    }

    const QWindow* m_window;
    Qt3DCore::QAspectEngine m_engine;
    Qt3DCore::QEntity* m_root; ///< The engine owns it, and it owns every other node.
    FrameGraph m_graph;
    Qt3DCore::QEntity* m_contentOwner;
    std::optional<Content> m_content;
};

Renderer::Renderer(QWindow& window) : m_scene(std::make_unique<Scene>(&window)) {}

Renderer::Renderer(QOffscreenSurface& surface) : m_scene(std::make_unique<Scene>(&surface)) {}

Renderer::~Renderer() = default;

void Renderer::setQuality(Quality quality)
{
    m_scene->quality = quality == Quality::Automatic ? Quality::Low : quality;
}

void Renderer::setRenderScale(float scale)
{
    m_scene->renderScale = std::clamp(scale, GraphicsSettings::leastScale, GraphicsSettings::greatestScale);
}

void Renderer::setScenePixelLimit(int pixels)
{
    m_scene->scenePixelLimit = pixels;
}

void Renderer::render(const Frame& frame)
{
    m_scene->render(frame);
}

QImage Renderer::capture(const Frame& frame)
{
    return m_scene->capture(frame);
}

int Renderer::drawCalls() const
{
    return m_scene->drawCalls;
}

qint64 Renderer::triangles() const
{
    return m_scene->triangles;
}

QSize Renderer::sceneSize() const
{
    return m_scene->sceneSize;
}

} // namespace skerry
