#include "runtime/render/FrameGraph.h"

#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>

namespace skerry {

namespace {

using Qt3DRender::QBlendEquationArguments;
using Qt3DRender::QRenderTargetOutput;

Qt3DRender::QRenderTargetSelector* drawInto(Qt3DRender::QTexture2D* color, Qt3DRender::QTexture2D* depth,
                                            Qt3DRender::QFrameGraphNode* parent)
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

void addBlending(Qt3DRender::QRenderStateSet* states, QBlendEquationArguments::Blending sourceColor)
{
    auto* arguments = new QBlendEquationArguments(states);
    arguments->setSourceRgb(sourceColor);
    arguments->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
    // The scene's alpha says how each pixel is outlined, so blending leaves it alone.
    arguments->setSourceAlpha(QBlendEquationArguments::Zero);
    arguments->setDestinationAlpha(QBlendEquationArguments::One);
    states->addRenderState(arguments);
    states->addRenderState(new Qt3DRender::QBlendEquation(states));
}

} // namespace

FrameGraph::FrameGraph(QObject* surface, Qt3DCore::QNode* parent)
    : m_surfaceSelector(new Qt3DRender::QRenderSurfaceSelector(parent)),
      m_uniformHolder(new Qt3DRender::QTechniqueFilter(m_surfaceSelector))
{
    m_surfaceSelector->setSurface(surface);
    auto* color = addTarget(Qt3DRender::QAbstractTexture::RGBA8_UNorm);
    auto* depth = addTarget(Qt3DRender::QAbstractTexture::D32F);
    m_finished = addTarget(Qt3DRender::QAbstractTexture::RGBA8_UNorm);
    m_finished->setMagnificationFilter(Qt3DRender::QAbstractTexture::Linear);
    m_finished->setMinificationFilter(Qt3DRender::QAbstractTexture::Linear);
    setUniform("sceneColor", QVariant::fromValue(color));
    setUniform("sceneDepth", QVariant::fromValue(depth));

    auto* scene = drawInto(color, depth, m_uniformHolder);
    auto* clear = new Qt3DRender::QClearBuffers(scene);
    clear->setBuffers(Qt3DRender::QClearBuffers::DepthBuffer);
    addPass(Pass::Solid, clear);
    addPass(Pass::Ground, scene);
    addPass(Pass::Backdrop, scene);
    addPass(Pass::Sky, scene);
    addPass(Pass::Translucent, scene);

    addPass(Pass::Finish, drawInto(m_finished, nullptr, m_uniformHolder));

    // A quad, because QBlitFramebuffer always blits depth too, which OpenGL refuses to filter.
    Qt3DRender::QFrameGraphNode* output = m_uniformHolder;
    if (!surface->isWindowType()) {
        m_offscreenOutput = new Qt3DRender::QTexture2D(m_surfaceSelector);
        m_offscreenOutput->setFormat(Qt3DRender::QAbstractTexture::RGBA8_UNorm);
        output = drawInto(m_offscreenOutput, nullptr, m_uniformHolder);
    }
    addPass(Pass::Enlarge, output);
    addPass(Pass::Overlay, output);
    m_capture = new Qt3DRender::QRenderCapture(addPass(Pass::Hud, output));
}

Qt3DRender::QTexture2D* FrameGraph::addTarget(Qt3DRender::QAbstractTexture::TextureFormat format)
{
    auto* texture = new Qt3DRender::QTexture2D(m_surfaceSelector);
    texture->setFormat(format);
    return m_targets.emplace_back(texture);
}

Qt3DRender::QFrameGraphNode* FrameGraph::addPass(Pass pass, Qt3DRender::QFrameGraphNode* parent)
{
    auto* states = new Qt3DRender::QRenderStateSet(parent);
    auto* depthTest = new Qt3DRender::QDepthTest(states);
    depthTest->setDepthFunction(pass <= Pass::Translucent ? Qt3DRender::QDepthTest::LessOrEqual
                                                          : Qt3DRender::QDepthTest::Always);
    states->addRenderState(depthTest);
    if (pass == Pass::Translucent)
        states->addRenderState(new Qt3DRender::QNoDepthMask(states));
    if (pass == Pass::Translucent || pass == Pass::Overlay)
        addBlending(states, QBlendEquationArguments::SourceAlpha);
    if (pass == Pass::Hud)
        addBlending(states, QBlendEquationArguments::One);

    auto* filter = new Qt3DRender::QLayerFilter(states);
    filter->addLayer(m_layers[static_cast<size_t>(pass)] = new Qt3DRender::QLayer(filter));
    return filter;
}

void FrameGraph::setUniform(const QString& name, const QVariant& value)
{
    Qt3DRender::QParameter*& parameter = m_uniforms[name];
    if (!parameter) {
        parameter = new Qt3DRender::QParameter(name, value, m_uniformHolder);
        m_uniformHolder->addParameter(parameter);
    }
    parameter->setValue(value);
}

void FrameGraph::resize(QSize window, QSize scene, qreal pixelRatio)
{
    for (Qt3DRender::QTexture2D* target : m_targets)
        target->setSize(scene.width(), scene.height());
    if (m_offscreenOutput)
        m_offscreenOutput->setSize(window.width(), window.height());
    m_surfaceSelector->setExternalRenderTargetSize(window / pixelRatio);
}

} // namespace skerry
