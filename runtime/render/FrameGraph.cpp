#include "runtime/render/FrameGraph.h"

#include "runtime/render/ShaderCache.h"
#include "runtime/render/Textures.h"

#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QTechniqueFilter>

namespace skerry {

namespace {

using Qt3DRender::QAbstractTexture;
using Qt3DRender::QFrameGraphNode;
using Qt3DRender::QRenderTargetOutput;

/// The halos of glowing things are as wide as a share of the picture, so they are blurred at one size.
constexpr int glowHeight = 120;

QFrameGraphNode* drawInto(Qt3DRender::QTexture2D* color, Qt3DRender::QTexture2D* depth, QFrameGraphNode* parent)
{
    auto* selector = new Qt3DRender::QRenderTargetSelector(parent);
    auto* target = new Qt3DRender::QRenderTarget(selector);
    for (const auto& [texture, point] :
         {std::pair(color, QRenderTargetOutput::Color0), std::pair(depth, QRenderTargetOutput::Depth)}) {
        if (!texture)
            continue;
        auto* output = new QRenderTargetOutput(target);
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        target->addOutput(output);
    }
    selector->setTarget(target);
    return selector;
}

QFrameGraphNode* clearDepth(QFrameGraphNode* parent)
{
    auto* clear = new Qt3DRender::QClearBuffers(parent);
    clear->setBuffers(Qt3DRender::QClearBuffers::DepthBuffer);
    return clear;
}

/// By a filter on render passes: with layers, Qt3D would build every batch's commands for every pass.
QFrameGraphNode* addPass(Pass pass, QFrameGraphNode* parent)
{
    auto* filter = new Qt3DRender::QRenderPassFilter(parent);
    filter->addMatch(makePassKey(pass, filter));
    return filter;
}

} // namespace

FrameGraph::FrameGraph(QObject* surface, Qt3DCore::QNode* parent)
    : m_surfaceSelector(new Qt3DRender::QRenderSurfaceSelector(parent)),
      m_frameBlock(new Qt3DCore::QBuffer(m_surfaceSelector)),
      m_bones(addTexture(QAbstractTexture::RGBA32F, QAbstractTexture::Nearest)),
      m_lightAtlas(addTexture(QAbstractTexture::SRGB8_Alpha8, QAbstractTexture::Linear)),
      m_shadow(addTexture(QAbstractTexture::D32F, QAbstractTexture::Linear)),
      m_depth(addTexture(QAbstractTexture::D32F, QAbstractTexture::Nearest)),
      m_color(addTexture(QAbstractTexture::RGBA8_UNorm, QAbstractTexture::Nearest)),
      m_glow(addTexture(QAbstractTexture::RGBA8_UNorm, QAbstractTexture::Linear)),
      m_halfBlurredGlow(addTexture(QAbstractTexture::RGBA8_UNorm, QAbstractTexture::Linear)),
      m_finished(addTexture(QAbstractTexture::RGBA8_UNorm, QAbstractTexture::Linear))
{
    m_surfaceSelector->setSurface(surface);
    m_frameBlock->setUsage(Qt3DCore::QBuffer::StreamDraw);
    m_bones->setSize(3 * bonesPerTextureRow, 16);
    m_shadow->setComparisonMode(QAbstractTexture::CompareRefToTexture);
    m_shadow->setComparisonFunction(QAbstractTexture::CompareLessEqual);

    auto* shared = new Qt3DRender::QTechniqueFilter(m_surfaceSelector);
    shared->addParameter(new Qt3DRender::QParameter("FrameBlock", QVariant::fromValue(m_frameBlock), shared));
    for (const auto& [name, texture] : {std::pair("boneRows", m_bones),
                                        {"lightAtlas", m_lightAtlas},
                                        {"shadowMap", m_shadow},
                                        {"sceneDepth", m_depth},
                                        {"sceneGlow", m_glow}})
        shared->addParameter(new Qt3DRender::QParameter(name, texture, shared));
    auto* sorted = new Qt3DRender::QSortPolicy(shared);
    sorted->setSortTypes(QList{Qt3DRender::QSortPolicy::FrontToBack});

    addPass(Pass::Shadow, clearDepth(drawInto(nullptr, m_shadow, sorted)));
    addPass(Pass::Solid, clearDepth(drawInto(m_color, m_depth, sorted)));
    for (const Pass pass : {Pass::GlowPick, Pass::GlowAcross, Pass::GlowDown, Pass::Finish})
        addPass(pass, drawInto(pictureOf(pass), nullptr, sorted));
    // After the outlines, which would otherwise show through smoke.
    addPass(Pass::Translucent, drawInto(m_finished, m_depth, sorted));

    QFrameGraphNode* output = sorted;
    if (!surface->isWindowType()) {
        m_offscreenOutput = addTexture(QAbstractTexture::RGBA8_UNorm, QAbstractTexture::Nearest);
        output = drawInto(m_offscreenOutput, nullptr, sorted);
    }
    m_capture = new Qt3DRender::QRenderCapture(addPass(Pass::Output, output));
}

Qt3DRender::QTexture2D* FrameGraph::addTexture(QAbstractTexture::TextureFormat format, QAbstractTexture::Filter filter)
{
    auto* texture = new Qt3DRender::QTexture2D(m_surfaceSelector);
    texture->setFormat(format);
    texture->setMagnificationFilter(filter);
    texture->setMinificationFilter(filter);
    return texture;
}

Qt3DRender::QTexture2D* FrameGraph::pictureOf(Pass pass) const
{
    const std::array pictures{m_shadow, m_color, m_glow, m_halfBlurredGlow, m_glow, m_finished, m_finished};
    return pictures.at(static_cast<size_t>(pass));
}

void FrameGraph::setBones(const std::vector<glm::mat4>& bones)
{
    if (bones.empty())
        return;
    const int rows = (static_cast<int>(bones.size()) + bonesPerTextureRow - 1) / bonesPerTextureRow;
    if (rows > m_bones->height())
        m_bones->setHeight(2 * rows);
    constexpr qsizetype boneSize = sizeof(glm::mat3x4);
    QByteArray pixels(boneSize * rows * bonesPerTextureRow, 0);
    char* next = pixels.data();
    for (const glm::mat4& bone : bones) {
        const glm::mat3x4 boneRows = glm::transpose(glm::mat4x3(bone));
        std::memcpy(next, &boneRows, boneSize);
        next += boneSize;
    }
    uploadPixels(m_bones, {0, 0, m_bones->width(), rows}, pixels);
}

void FrameGraph::setLightAtlas(const std::shared_ptr<const Texture>& atlas)
{
    if (!atlas || atlas->pixels.isEmpty() || m_uploadedAtlas.lock() == atlas)
        return;
    m_uploadedAtlas = atlas;
    m_lightAtlas->setSize(atlas->size.x, atlas->size.y);
    uploadPixels(m_lightAtlas, {0, 0, atlas->size.x, atlas->size.y}, atlas->pixels);
}

void FrameGraph::resize(QSize window, QSize scene, qreal pixelRatio, const Preset& preset)
{
    m_shadow->setSize(preset.shadowSide * preset.cascades, preset.shadowSide);
    for (Qt3DRender::QTexture2D* target : {m_depth, m_color, m_finished})
        target->setSize(scene.width(), scene.height());
    for (Qt3DRender::QTexture2D* target : {m_glow, m_halfBlurredGlow})
        target->setSize(std::clamp(glowHeight * window.width() / window.height(), 1, 8 * glowHeight), glowHeight);
    if (m_offscreenOutput)
        m_offscreenOutput->setSize(window.width(), window.height());
    m_surfaceSelector->setExternalRenderTargetSize(window / pixelRatio);
}

} // namespace skerry
