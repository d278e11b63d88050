#include "runtime/render/ScreenPasses.h"

namespace skerry {

namespace {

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

} // namespace

ScreenPasses::ScreenPasses(Qt3DCore::QNode* owner, const FrameGraph& graph, MaterialCache& materials)
    : m_hudTexture(new Qt3DRender::QTexture2D(owner)),
      m_hudArea(new MeshBuffers(screenQuads({0, 0, 1, 1}, {1, 1}), owner))
{
    m_hudTexture->setFormat(Qt3DRender::QAbstractTexture::RGBA8_UNorm);
    const auto* whole = new MeshBuffers(screenQuads({0, 0, 1, 1}, {1, 1}), owner);
    const auto add = [&](Pass pass, const QString& shader, Pass source, When when, const QByteArray& defines = {}) {
        Qt3DRender::QMaterial* material =
            materials.screenMaterial({pass, "screen.vert", shader, defines}, graph.pictureOf(source));
        m_quads.push_back({new Batch(*whole, material, owner), DrawList::first, when});
    };
    add(Pass::GlowPick, "glow.frag", Pass::Solid, When::Glow);
    add(Pass::GlowAcross, "blur.frag", Pass::GlowPick, When::Glow);
    add(Pass::GlowDown, "blur.frag", Pass::GlowAcross, When::Glow, "#define DOWN\n");
    add(Pass::Finish, "finish.frag", Pass::Solid, When::NoHighlight);
    add(Pass::Finish, "finish.frag", Pass::Solid, When::Highlight, "#define HIGHLIGHT\n");
    // A quad, because QBlitFramebuffer always blits depth too, which OpenGL refuses to filter.
    add(Pass::Output, "enlarge.frag", Pass::Translucent, When::Always);

    Qt3DRender::QMaterial* sky = materials.screenMaterial({Pass::Solid, "screen.vert", "sky.frag"}, nullptr);
    m_quads.push_back({new Batch(*whole, sky, owner), DrawList::last, When::Always});
    Qt3DRender::QMaterial* hud = materials.screenMaterial(
        {.pass = Pass::Output, .vertexFile = "screen.vert", .fragmentFile = "picture.frag", .blends = true},
        m_hudTexture);
    m_quads.push_back({new Batch(*m_hudArea, hud, owner), DrawList::last, When::Always});
}

int ScreenPasses::show(const Hud& hud, QSize size, const DrawList& list)
{
    updateHud(hud, size);
    const std::array isTime{true, list.hasGlow(), list.hasHighlight(), !list.hasHighlight()};
    int calls = 0;
    for (const Quad& quad : m_quads) {
        // In the first frame, those that are not wanted yet are drawn at no cost, so that their shaders are ready.
        if (m_isFirstFrame && !isTime[static_cast<size_t>(quad.when)]) {
            quad.batch->show(std::array{InstanceData{.place = 1}}, quad.order);
        } else if (isTime[static_cast<size_t>(quad.when)]) {
            quad.batch->show(std::array<InstanceData, 1>(), quad.order);
            ++calls;
        } else {
            quad.batch->hide();
        }
    }
    m_isFirstFrame = false;
    return calls;
}

void ScreenPasses::updateHud(const Hud& hud, QSize size)
{
    m_hudTexture->setSize(size.width(), size.height());
    for (const QRect& area : m_hudPainter.update(hud, size)) {
        // OpenGL counts rows from the bottom.
        const QImage part = m_hudPainter.image().copy(area).mirrored();
        uploadPixels(m_hudTexture, {{area.x(), size.height() - 1 - area.bottom()}, area.size()},
                     QByteArray(reinterpret_cast<const char*>(part.constBits()), part.sizeInBytes()));
    }
    m_hudArea->setMesh(screenQuads(m_hudPainter.covered(), size));
}

} // namespace skerry
