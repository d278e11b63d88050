#pragma once

#include "runtime/draw/Material.h"
#include "runtime/render/Pass.h"
#include "runtime/render/Preset.h"

#include <QSize>
#include <Qt3DCore/QBuffer>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QTexture>

#include <glm/glm.hpp>

namespace skerry {

/// The passes of a frame and the pictures between them. The last is at the window's size, the others at the scene's.
class FrameGraph {
public:
    FrameGraph(QObject* surface, Qt3DCore::QNode* parent);

    Qt3DRender::QFrameGraphNode* root() const { return m_surfaceSelector; }
    Qt3DRender::QRenderCapture* capture() const { return m_capture; }

    /// What a pass of the scene's draws into.
    Qt3DRender::QTexture2D* pictureOf(Pass pass) const;

    void setFrameBlock(const QByteArray& bytes) { m_frameBlock->setData(bytes); }
    void setBones(const std::vector<glm::mat4>& bones);
    void setLightAtlas(const std::shared_ptr<const Texture>& atlas);
    void resize(QSize window, QSize scene, qreal pixelRatio, const Preset& preset);

private:
    Qt3DRender::QTexture2D* addTexture(Qt3DRender::QAbstractTexture::TextureFormat format,
                                       Qt3DRender::QAbstractTexture::Filter filter);

    Qt3DRender::QRenderSurfaceSelector* m_surfaceSelector;
    Qt3DCore::QBuffer* m_frameBlock;
    Qt3DRender::QTexture2D* m_bones;
    Qt3DRender::QTexture2D* m_lightAtlas;
    std::weak_ptr<const Texture> m_uploadedAtlas;
    Qt3DRender::QTexture2D* m_shadow;
    Qt3DRender::QTexture2D* m_depth;
    Qt3DRender::QTexture2D* m_color;
    Qt3DRender::QTexture2D* m_glow;
    Qt3DRender::QTexture2D* m_halfBlurredGlow;
    Qt3DRender::QTexture2D* m_finished;
    Qt3DRender::QTexture2D* m_offscreenOutput = nullptr; ///< An offscreen surface has no pixels of its own.
    Qt3DRender::QRenderCapture* m_capture = nullptr;
};

} // namespace skerry
