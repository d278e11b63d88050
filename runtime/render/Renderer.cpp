#include "runtime/render/Renderer.h"

#include "runtime/render/Batch.h"
#include "runtime/render/FrameGraph.h"
#include "runtime/render/HudPainter.h"
#include "runtime/render/MaterialCache.h"

#include <QMatrix4x4>
#include <QOffscreenSurface>
#include <QWindow>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>

#include <glm/gtc/type_ptr.hpp>

namespace skerry {

namespace {

QVector3D toQt(glm::vec3 vector)
{
    return {vector.x, vector.y, vector.z};
}

/// Quads over parts of a picture, in the coordinates of screen.vert.
Mesh screenQuads(const QRegion& region, QSize size)
{
    Mesh mesh;
    const auto corner = [&](int x, int y) { return glm::vec3(x, y, 0) / glm::vec3(size.width(), size.height(), 1); };
    for (const QRect& area : region) {
        const int right = area.x() + area.width();
        const int bottom = area.y() + area.height();
        mesh.addTriangle({corner(area.x(), area.y()), corner(right, bottom), corner(right, area.y())});
        mesh.addTriangle({corner(area.x(), area.y()), corner(area.x(), bottom), corner(right, bottom)});
    }
    return mesh;
}

Pass passOf(const Material& material)
{
    // Shaders of a material's own are dear and cover much, so they wait until what hides them is in the depth buffer.
    if (material.layer == Layer::Solid && !material.surfaceShader.isEmpty())
        return material.hasOutline ? Pass::Ground : Pass::Backdrop;
    constexpr std::array passes{Pass::Solid, Pass::Translucent, Pass::Overlay, Pass::Translucent};
    return passes[static_cast<size_t>(material.layer)];
}

} // namespace

class Renderer::Scene {
public:
    explicit Scene(QObject* surface)
        : m_window(qobject_cast<QWindow*>(surface)), m_root(new Qt3DCore::QEntity), m_graph(surface, m_root),
          m_materials(m_root), m_bones(new Qt3DRender::QTexture2D(m_root)),
          m_hudTexture(new Qt3DRender::QTexture2D(m_root)), m_sky(addScreenPass(Pass::Sky, "sky.frag", nullptr)),
          m_finish(addScreenPass(Pass::Finish, "finish.frag", nullptr)),
          m_enlarge(addScreenPass(Pass::Enlarge, "picture.frag", m_graph.finishedScene())),
          m_hud(addScreenPass(Pass::Hud, "picture.frag", m_hudTexture))
    {
        auto* settings = new Qt3DRender::QRenderSettings(m_root);
        settings->setActiveFrameGraph(m_graph.root());
        settings->setRenderPolicy(Qt3DRender::QRenderSettings::Always);
        m_root->addComponent(settings);

        m_bones->setFormat(Qt3DRender::QAbstractTexture::RGBA32F);
        m_bones->setSize(3 * bonesPerTextureRow, 16);
        m_hudTexture->setFormat(Qt3DRender::QAbstractTexture::RGBA8_UNorm);
        m_graph.setUniform("boneRows", QVariant::fromValue(m_bones));

        m_engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
        m_engine.registerAspect(new Qt3DRender::QRenderAspect);
        m_engine.setRootEntity(Qt3DCore::QEntityPtr(m_root));
    }

    ~Scene() { m_engine.setRootEntity({}); }

    void render(const Frame& frame)
    {
        const QSize size(static_cast<int>(frame.size().x), static_cast<int>(frame.size().y));
        const qreal scale =
            std::min(1.0, std::sqrt(static_cast<qreal>(scenePixelLimit) / size.width() / size.height()));
        const QSize sceneSize = (size * scale).expandedTo({1, 1});
        m_graph.resize(size, sceneSize, m_window ? m_window->devicePixelRatio() : 1);
        m_graph.setUniform("outlineWidth", std::max(1, qRound(sceneSize.height() / 480.0)));

        setViewUniforms(frame);
        uploadBones(frame.bones());
        submitDraws(frame);
        submitHud(frame.hud, size);
        for (Batch* pass : {m_sky, m_finish, m_enlarge, m_hud}) {
            pass->add({});
            pass->submit();
        }

        // Qt3D draws nothing with a shader until two frames after it has seen it.
        const int frames = m_materials.effectCount() > m_warmEffects ? 3 : 1;
        m_warmEffects = m_materials.effectCount();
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

    int scenePixelLimit = std::numeric_limits<int>::max();
    int drawCalls = 0;

private:
    using BatchKey = std::tuple<const Mesh*, const Material*, bool>;

    struct BatchEntry {
        std::weak_ptr<const Mesh> mesh;
        std::weak_ptr<const Material> material;
        Batch* batch = nullptr;
    };

    Batch* addScreenPass(Pass pass, const QString& shader, Qt3DRender::QTexture2D* picture)
    {
        auto* batch = new Batch(screenQuads({0, 0, 1, 1}, {1, 1}), m_graph.layer(pass), m_root);
        Qt3DRender::QMaterial* material = m_materials.screenMaterial(shader, batch);
        if (picture)
            material->addParameter(new Qt3DRender::QParameter("picture", picture, material));
        batch->addComponent(material);
        return batch;
    }

    void setViewUniforms(const Frame& frame)
    {
        const Camera& camera = frame.camera();
        const float aspect = frame.size().x / frame.size().y;
        const float half = std::tan(camera.fieldOfView / 2);
        const glm::vec3 across = camera.right() * half * aspect;
        const glm::vec3 above = camera.above() * half;
        m_graph.setUniform("frameViewProjection",
                           QMatrix4x4(glm::value_ptr(glm::transpose(camera.viewProjection(aspect)))));
        m_graph.setUniform("frameEye", toQt(camera.position));
        m_graph.setUniform("frameRayCorner", toQt(camera.forward() - across - above));
        m_graph.setUniform("frameRayAcross", toQt(across * 2.0F));
        m_graph.setUniform("frameRayUp", toQt(above * 2.0F));
        m_graph.setUniform("frameParallelDepth", camera.parallelDistance / Camera::farPlane);
        m_graph.setUniform("frameSeconds", frame.seconds);
        m_graph.setUniform("frameUnlit", frame.lighting.isUnlit);
        m_graph.setUniform("frameSky", toQt(frame.lighting.sky));
        m_graph.setUniform("frameSun", toQt(frame.lighting.sun));
        m_graph.setUniform("frameTowardSun", toQt(frame.lighting.towardSun));
    }

    void uploadBones(const std::vector<glm::mat4>& bones)
    {
        if (bones.empty())
            return;
        const int rows = (static_cast<int>(bones.size()) + bonesPerTextureRow - 1) / bonesPerTextureRow;
        if (rows > m_bones->height())
            m_bones->setHeight(2 * rows);
        constexpr int boneSize = 3 * sizeof(glm::vec4);
        QByteArray pixels;
        for (const glm::mat4& bone : bones)
            pixels.append(reinterpret_cast<const char*>(glm::value_ptr(glm::transpose(bone))), boneSize);
        pixels.resize(rows * bonesPerTextureRow * boneSize, 0);
        uploadPixels(m_bones, {0, 0, m_bones->width(), rows}, pixels);
    }

    void submitDraws(const Frame& frame)
    {
        // First, since a new mesh can have the address of one that is gone.
        std::erase_if(m_batches, [](const auto& item) {
            const bool isGone = item.second.mesh.expired() || item.second.material.expired();
            if (isGone)
                delete item.second.batch;
            return isGone;
        });
        m_materials.collectGarbage();

        for (const auto& [mesh, material, instance, isHighlighted, isInHand] : frame.draws()) {
            const bool isMirrored = !material->doubleSided && glm::determinant(glm::mat3(instance.transform)) < 0;
            BatchEntry& entry = m_batches[{mesh.get(), material.get(), isMirrored}];
            if (!entry.batch) {
                entry = {mesh, material, new Batch(*mesh, m_graph.layer(passOf(*material)), m_root)};
                entry.batch->addComponent(
                    m_materials.meshMaterial(*material, !mesh->skin.empty(), isMirrored, entry.batch));
            }
            entry.batch->add(instance, isHighlighted);
        }
        m_graph.setUniform("hasHighlight", std::ranges::any_of(frame.draws(), &Frame::Draw::isHighlighted));
        drawCalls = 0;
        for (const auto& [key, entry] : m_batches)
            drawCalls += entry.batch->submit() ? 1 : 0;
    }

    void submitHud(const Hud& hud, QSize size)
    {
        m_hudTexture->setSize(size.width(), size.height());
        for (const QRect& area : m_hudPainter.update(hud, size)) {
            // OpenGL counts rows from the bottom.
            const QImage part = m_hudPainter.image().copy(area).mirrored();
            uploadPixels(m_hudTexture, {{area.x(), size.height() - 1 - area.bottom()}, area.size()},
                         QByteArray(reinterpret_cast<const char*>(part.constBits()), part.sizeInBytes()));
        }
        m_hud->setMesh(screenQuads(m_hudPainter.covered(), size));
    }

    const QWindow* m_window;
    Qt3DCore::QAspectEngine m_engine;
    Qt3DCore::QEntity* m_root; ///< The engine owns it, and it owns every other node.
    FrameGraph m_graph;
    MaterialCache m_materials;
    size_t m_warmEffects = 0;
    Qt3DRender::QTexture2D* m_bones;
    Qt3DRender::QTexture2D* m_hudTexture;
    Batch* m_sky;
    Batch* m_finish;
    Batch* m_enlarge;
    Batch* m_hud;
    HudPainter m_hudPainter;
    std::map<BatchKey, BatchEntry> m_batches;
};

Renderer::Renderer(QWindow& window) : m_scene(std::make_unique<Scene>(&window)) {}

Renderer::Renderer(QOffscreenSurface& surface) : m_scene(std::make_unique<Scene>(&surface)) {}

Renderer::~Renderer() = default;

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

} // namespace skerry
