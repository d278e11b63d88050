#pragma once

#include <QSize>
#include <Qt3DRender/QFrameGraphNode>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>

#include <array>

namespace skerry {

/// In the order that they are drawn.
enum class Pass : uint8_t { Solid, Ground, Backdrop, Sky, Translucent, Finish, Enlarge, Overlay, Hud };

/// The passes of a frame. The scene is drawn and finished at the scene's size; overlays and HUD at the window's.
class FrameGraph {
public:
    FrameGraph(QObject* surface, Qt3DCore::QNode* parent);

    Qt3DRender::QFrameGraphNode* root() const { return m_surfaceSelector; }
    Qt3DRender::QLayer* layer(Pass pass) const { return m_layers[static_cast<size_t>(pass)]; }
    Qt3DRender::QRenderCapture* capture() const { return m_capture; }

    /// The picture that Pass::Enlarge shows.
    Qt3DRender::QTexture2D* finishedScene() const { return m_finished; }

    /// Sets a uniform for every shader.
    void setUniform(const QString& name, const QVariant& value);

    void resize(QSize window, QSize scene, qreal pixelRatio);

private:
    Qt3DRender::QTexture2D* addTarget(Qt3DRender::QAbstractTexture::TextureFormat format);
    Qt3DRender::QFrameGraphNode* addPass(Pass pass, Qt3DRender::QFrameGraphNode* parent);

    Qt3DRender::QRenderSurfaceSelector* m_surfaceSelector;
    Qt3DRender::QTechniqueFilter* m_uniformHolder;
    QHash<QString, Qt3DRender::QParameter*> m_uniforms;
    std::vector<Qt3DRender::QTexture2D*> m_targets;
    std::array<Qt3DRender::QLayer*, static_cast<size_t>(Pass::Hud) + 1> m_layers{};
    Qt3DRender::QTexture2D* m_finished = nullptr;
    Qt3DRender::QTexture2D* m_offscreenOutput = nullptr; ///< An offscreen surface has no pixels of its own.
    Qt3DRender::QRenderCapture* m_capture = nullptr;
};

} // namespace skerry
