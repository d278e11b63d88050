#pragma once

#include "runtime/render/Batch.h"
#include "runtime/render/FrameGraph.h"
#include "runtime/render/HudPainter.h"
#include "runtime/render/MaterialCache.h"

namespace skerry {

/// What is drawn as quads over the picture: the sky, halos, outlines, the enlarged scene and the HUD.
class ScreenPasses {
public:
    ScreenPasses(Qt3DCore::QNode* owner, const FrameGraph& graph, MaterialCache& materials);

    /// Returns the number of draw calls.
    int show(const Hud& hud, QSize size, const DrawList& list);

private:
    /// Software rasterisers run both sides of a branch, so the dear cases have shaders of their own.
    enum class When : uint8_t { Always, Glow, Highlight, NoHighlight };

    struct Quad {
        Batch* batch;
        float order;
        When when;
    };

    void updateHud(const Hud& hud, QSize size);

    std::vector<Quad> m_quads;
    HudPainter m_hudPainter;
    Qt3DRender::QTexture2D* m_hudTexture;
    MeshBuffers* m_hudArea;
    bool m_isFirstFrame = true;
};

} // namespace skerry
