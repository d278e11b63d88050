#include "plugins/particles/editor/EffectCanvas.h"

#include "runtime/core/Text.h"

#include <QMouseEvent>
#include <QOffscreenSurface>
#include <QPainter>

namespace skerry {

namespace {

MeshHandle makeChequeredFloor()
{
    constexpr int reach = 12;
    auto mesh = std::make_shared<Mesh>();
    for (int z = -reach; z < reach; ++z) {
        for (int x = -reach; x < reach; ++x) {
            const auto corner = [&](int across, int down) { return glm::vec3(x + across, 0, z + down); };
            const glm::u8vec4 color = packColor({glm::vec3((x + z) % 2 == 0 ? 0.1F : 0.13F), 1});
            mesh->addTriangle({corner(0, 0), corner(0, 1), corner(1, 1)}, color);
            mesh->addTriangle({corner(0, 0), corner(1, 1), corner(1, 0)}, color);
        }
    }
    return mesh;
}

} // namespace

/// A renderer is slow to start, so all canvases share one.
struct EffectCanvas::Studio {
    Studio()
    {
        surface.create();
        renderer.emplace(surface);
    }

    static std::shared_ptr<Studio> find()
    {
        static std::weak_ptr<Studio> known;
        auto studio = known.lock();
        if (!studio)
            known = studio = std::make_shared<Studio>();
        return studio;
    }

    QOffscreenSurface surface;
    std::optional<Renderer> renderer;
    MeshHandle floor = makeChequeredFloor();
    MaterialHandle floorMaterial =
        std::make_shared<const Material>(Material{.hasOutline = false, .castsShadow = false});
};

EffectCanvas::EffectCanvas(QWidget* parent) : QWidget(parent)
{
    setObjectName("effect canvas");
    setMinimumHeight(sizeHint().height());
    setCursor(Qt::OpenHandCursor);
    setToolTip(Text::tr("Drag to look from another side. The squares are a metre wide."));
}

void EffectCanvas::present(const Bounds& extent, const std::function<void(Frame&)>& draw)
{
    if (!m_studio)
        m_studio = Studio::find();
    const glm::vec3 size = extent.size();
    Camera camera{{}, m_yaw, m_pitch, glm::radians(40.0F)};
    camera.position = extent.center() - camera.forward() * (0.6F + 1.55F * std::max({size.x, size.y, size.z}));
    Frame frame(camera, glm::vec2(width(), height()) * static_cast<float>(devicePixelRatioF()));
    frame.lighting = {
        .sky = {0.1F, 0.14F, 0.26F}, .sun = {1, 0.92F, 0.8F}, .towardSun = glm::normalize(glm::vec3(0.5F, 0.8F, 0.5F))};
    frame.add(m_studio->floor, m_studio->floorMaterial, {uprightTransform(up * std::min(extent.min.y, -0.02F), 0)});
    draw(frame);
    m_picture = m_studio->renderer->capture(frame);
    update();
}

void EffectCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).drawImage(rect(), m_picture);
}

void EffectCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    changed();
}

void EffectCanvas::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->position();
}

void EffectCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - std::exchange(m_pointer, event->position());
    m_yaw -= static_cast<float>(moved.x()) * 0.01F;
    m_pitch = std::clamp(m_pitch - static_cast<float>(moved.y()) * 0.01F, -1.5F, 0.0F);
    changed();
}

} // namespace skerry
