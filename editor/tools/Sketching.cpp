#include "editor/tools/Sketching.h"

namespace skerry {

namespace {

const MaterialHandle& materialFor(Layer layer)
{
    static const MaterialHandle overlay = makePlainMaterial(Layer::Overlay);
    static const MaterialHandle translucent = makePlainMaterial(Layer::Translucent);
    return layer == Layer::Overlay ? overlay : translucent;
}

float unitAt(const Frame& frame, glm::vec3 point)
{
    return View{frame.camera(), frame.size()}.handleUnitAt(point);
}

} // namespace

void drawLine(Frame& frame, glm::vec3 from, glm::vec3 to, glm::vec4 color, float width, Layer layer)
{
    static const MeshHandle rod = makeCylinder(4);
    // In perspective a long line is cut up, so that each piece has the width for its own distance.
    const float ratio = unitAt(frame, from) / unitAt(frame, to);
    if (std::max(ratio, 1 / ratio) > 1.5F && glm::distance(from, to) > 0.5F) {
        drawLine(frame, from, (from + to) / 2.0F, color, width, layer);
        drawLine(frame, (from + to) / 2.0F, to, color, width, layer);
        return;
    }
    frame.add(rod, materialFor(layer), {rodTransform(from, to, unitAt(frame, from) * width), color});
}

void drawPolyline(Frame& frame, std::span<const glm::vec3> points, glm::vec4 color, float width)
{
    for (size_t i = 1; i < points.size(); ++i)
        drawLine(frame, points[i - 1], points[i], color, width);
}

void drawArrowhead(Frame& frame, glm::vec3 base, glm::vec3 tip, glm::vec4 color, float width)
{
    static const MeshHandle cone = makeCylinder(12, 0);
    frame.add(cone, materialFor(Layer::Overlay), {rodTransform(base, tip, unitAt(frame, base) * width), color});
}

void drawDot(Frame& frame, glm::vec3 center, glm::vec4 color, float radius)
{
    static const MeshHandle disc = makeRing(16, 0);
    frame.add(disc, materialFor(Layer::Overlay),
              {rodTransform(center, center + frame.camera().forward(), unitAt(frame, center) * radius), color});
}

void drawPatch(Frame& frame, glm::vec3 corner, glm::vec3 oneSide, glm::vec3 otherSide, glm::vec4 color)
{
    static const MeshHandle square = makeSquare();
    const glm::mat4 transform(glm::vec4(oneSide, 0), glm::vec4(otherSide, 0), glm::vec4(0), glm::vec4(corner, 1));
    frame.add(square, materialFor(Layer::Overlay), {transform, color});
}

void drawTag(Frame& frame, glm::vec2 pixel, const QString& text)
{
    QRectF area(0, 0, 8.2 * static_cast<qreal>(text.size()) + 18, 24);
    area.moveCenter(View{frame.camera(), frame.size()}.toHud(pixel));
    frame.hud.add(HudShape::Box, area, hud::panel);
    frame.hud.addLabel(text, area.adjusted(8, 4, -8, -4));
}

float screenDistance(const View& view, glm::vec2 pixel, glm::vec3 from, glm::vec3 to)
{
    const auto start = view.project(from);
    const auto end = view.project(to);
    if (!start || !end)
        return std::numeric_limits<float>::max();
    const glm::vec2 along = *end - *start;
    const float share =
        std::clamp(glm::dot(pixel - *start, along) / std::max(glm::dot(along, along), 1e-6F), 0.0F, 1.0F);
    return glm::distance(pixel, *start + along * share) * 100 / view.size.y;
}

std::optional<glm::vec3> meetPlane(const Ray& ray, glm::vec3 point, glm::vec3 normal)
{
    const float distance = glm::dot(point - ray.origin, normal) / glm::dot(ray.direction, normal);
    return distance > 0 && distance < Camera::farPlane ? std::optional(ray.at(distance)) : std::nullopt;
}

std::optional<glm::vec3> meetLine(const Ray& ray, glm::vec3 point, glm::vec3 axis)
{
    // Through the plane of the line that faces the ray the most.
    const auto hit = meetPlane(ray, point, glm::cross(axis, glm::cross(ray.direction, axis)));
    return hit ? std::optional(point + axis * glm::dot(*hit - point, axis)) : std::nullopt;
}

} // namespace skerry
