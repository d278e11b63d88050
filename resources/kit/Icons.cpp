#include "resources/kit/Icons.h"

#include "editor/pipeline/Thumbnail.h"

#include <QPainter>

namespace skerry::kit {

QImage makeIcon(const Model& model)
{
    constexpr int side = 128;
    constexpr int outline = 3;
    const Mesh& source = model.surfaces.front().mesh;
    Bounds bounds;
    for (const Vertex& vertex : source)
        bounds.add(vertex.position);
    const bool isFlat = bounds.size().z > 2 * bounds.size().x;
    const Quat turn = isFlat ? rotation({0, 110, 0}) * rotation({-32, 0, 0}) : rotation({});

    skerry::Mesh mesh;
    for (const Vertex& vertex : source) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        mesh.addVertex({turn * vertex.position, turn * vertex.normal, {}, packColor({vertex.color, 1})});
    }
    const std::array<skerry::Frame::Draw, 1> draws{
        {{std::make_shared<const skerry::Mesh>(std::move(mesh)), makePlainMaterial(Layer::Solid), {}}}};
    const QImage picture = thumbnailOf(draws, side - 2 * outline);

    QImage icon(side, side, QImage::Format_ARGB32_Premultiplied);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    for (int step = 0; step < 12; ++step)
        painter.drawImage(QPointF(1 + wave(ratio(step, 12)), 1 + wave(ratio(step + 3, 12))) * outline, picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(icon.rect(), QColor(0x1A1426));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.drawImage(outline, outline, picture);
    return icon;
}

} // namespace skerry::kit
