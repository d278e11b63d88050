#include "plugins/animation/editor/PuppetView.h"

#include "editor/pipeline/Thumbnail.h"
#include "plugins/animation/runtime/Performer.h"

#include <QMouseEvent>
#include <QPainter>

namespace skerry {

namespace {

/// Does on the processor what the renderer would: thumbnails know neither bones nor instances.
Frame::Draw baked(const Frame::Draw& draw, std::span<const glm::mat4> bones)
{
    Mesh mesh;
    mesh.indices = draw.mesh->indices;
    for (size_t index = 0; index < draw.mesh->vertices.size(); ++index) {
        glm::mat4 skinning(draw.mesh->skin.empty() ? 1 : 0);
        for (int slot = 0; slot < 4 && !draw.mesh->skin.empty(); ++slot) {
            const VertexSkin& skin = draw.mesh->skin[index];
            skinning += bones[draw.instance.firstBone + static_cast<int>(skin.bones[slot])] * skin.weights[slot];
        }
        const glm::mat4 place = draw.instance.transform * skinning;
        Vertex vertex = draw.mesh->vertices[index];
        vertex.position = transformPoint(place, vertex.position);
        vertex.normal = directionOf(glm::mat3(place) * vertex.normal);
        mesh.addVertex(vertex);
    }
    Material material = *draw.material;
    material.color *= draw.instance.tint;
    return {std::make_shared<const Mesh>(std::move(mesh)), std::make_shared<const Material>(std::move(material)), {}};
}

/// A dais, and lone points that keep the picture's framing still whatever the pose.
Frame::Draw dais()
{
    Mesh mesh = *makeRing(24, 0);
    for (Vertex& vertex : mesh.vertices) {
        vertex.position *= 0.42F;
        vertex.color = packColor({0.07F, 0.085F, 0.12F, 1});
    }
    for (const glm::vec3 point : {glm::vec3(0, 1.2F, 0), {-0.8F, 0, 0.44F}, {0.8F, 0, -0.44F}})
        mesh.addVertex({point});
    return {std::make_shared<const Mesh>(std::move(mesh)), makePlainMaterial(Layer::Solid), {}};
}

} // namespace

PuppetView::PuppetView()
{
    setObjectName("puppet view");
    setMinimumHeight(190);
    setCursor(Qt::OpenHandCursor);
}

void PuppetView::setScene(Scene scene)
{
    m_scene = std::move(scene);
    update();
}

QImage PuppetView::picture(int side) const
{
    const Puppet& puppet = *m_scene.puppet;
    Performer performer;
    performer.act(puppet, m_scene.acting, 1);
    Frame frame({}, {1, 1});
    const glm::mat4 place = uprightTransform({}, m_yaw, 1 / puppet.height());
    performer.draw(puppet, frame, {place, glm::vec4(m_scene.tint, 1)});
    if (m_scene.acting.hold != Hold::Nothing)
        m_scene.weapon.draw(frame, {place * performer.weapon()}, m_scene.acting, m_scene.releaseTime);

    std::vector<Frame::Draw> draws{dais()};
    for (const Frame::Draw& draw : frame.draws())
        draws.push_back(baked(draw, frame.bones()));
    return thumbnailOf(draws, side);
}

void PuppetView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QLinearGradient backdrop(0, 0, 0, height());
    backdrop.setStops({{0, QColor(0x4A5873)}, {1, QColor(0x262B36)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(backdrop);
    painter.drawRoundedRect(rect(), 4, 4);
    // The picture is framed for a body that lies down, so a standing one leaves room to crop.
    const int side = height() * 4 / 3;
    if (constexpr int mostPixels = 400; m_scene.puppet)
        painter.drawImage(QRect((width() - side) / 2, (height() - side) / 2, side, side),
                          picture(std::min(side, mostPixels)));
    painter.setPen(QColor(0xC3CAD8));
    painter.drawText(rect().marginsRemoved({6, 4, 6, 4}), Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap,
                     m_scene.caption);
}

void PuppetView::mousePressEvent(QMouseEvent* event)
{
    m_dragX = event->pos().x();
}

void PuppetView::mouseMoveEvent(QMouseEvent* event)
{
    m_yaw += 0.015F * static_cast<float>(event->pos().x() - std::exchange(m_dragX, event->pos().x()));
    update();
}

} // namespace skerry
