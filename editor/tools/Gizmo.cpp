#include "editor/tools/Gizmo.h"

#include "editor/tools/Sketching.h"

namespace skerry {

namespace {

// In handle units.
constexpr float armLength = 14;
constexpr float planeOffset = 4.6F;
constexpr float planeSide = 2.8F;

glm::vec4 colorOf(GizmoPart part)
{
    constexpr std::array<glm::vec4, 3> colors{
        {{0.95F, 0.07F, 0.09F, 1}, {0.25F, 0.95F, 0.15F, 1}, {0.06F, 0.25F, 1, 1}}};
    return part.kind == GizmoPart::Kind::Center ? glm::vec4(1, 1, 1, 0.85F) : colors[part.axis];
}

} // namespace

/// Without those that are seen end on or edge on, since they could not be dragged.
std::vector<GizmoPart> Gizmo::parts(const View& view) const
{
    const glm::vec3 sight =
        view.camera.parallelDistance > 0 ? view.camera.forward() : directionOf(pivot - view.camera.position);
    std::vector<GizmoPart> found;
    if (mode != GizmoMode::Rotate)
        found.push_back({});
    for (int axis = 0; axis < 3; ++axis) {
        const float facing = std::abs(glm::dot(axes[axis], sight));
        if (mode == GizmoMode::Rotate)
            found.push_back({GizmoPart::Kind::Ring, axis});
        else if (facing < 0.98F)
            found.push_back({GizmoPart::Kind::Axis, axis});
        if (mode == GizmoMode::Move && facing > 0.2F)
            found.push_back({GizmoPart::Kind::Plane, axis});
    }
    return found;
}

std::vector<glm::vec3> Gizmo::outlineOf(GizmoPart part, const View& view) const
{
    const float unit = view.handleUnitAt(pivot);
    const glm::vec3 first = axes[(part.axis + 1) % 3] * unit;
    const glm::vec3 second = axes[(part.axis + 2) % 3] * unit;
    if (part.kind == GizmoPart::Kind::Axis)
        return {pivot + axes[part.axis] * unit * 2.0F, pivot + axes[part.axis] * unit * armLength};
    if (part.kind != GizmoPart::Kind::Ring)
        return {part.kind == GizmoPart::Kind::Plane ? pivot + (first + second) * planeOffset : pivot};

    const glm::vec3 towardEye = -view.camera.forward();
    const float nearest = std::atan2(glm::dot(second, towardEye), glm::dot(first, towardEye));
    const float sweep = std::abs(glm::dot(axes[part.axis], towardEye)) > 0.9F ? 2 * pi : pi * 1.1F;
    constexpr int segments = 32;
    std::vector<glm::vec3> points;
    for (int i = 0; i <= segments; ++i) {
        const float angle = nearest + sweep * (static_cast<float>(i) / segments - 0.5F);
        points.push_back(pivot + (first * std::cos(angle) + second * std::sin(angle)) * (armLength - 2));
    }
    return points;
}

void Gizmo::draw(Frame& frame, std::optional<GizmoPart> active) const
{
    const View view{frame.camera(), frame.size()};
    const float unit = view.handleUnitAt(pivot);
    for (const GizmoPart part : parts(view)) {
        const glm::vec4 color = part == active ? activeColor : colorOf(part);
        const std::vector<glm::vec3> outline = outlineOf(part, view);
        drawPolyline(frame, outline, color, 0.28F);
        const glm::vec3 end = outline.back();
        const glm::vec3 step = axes[part.axis] * unit;
        if (part.kind == GizmoPart::Kind::Center) {
            drawDot(frame, end, color, 1.2F);
        } else if (part.kind == GizmoPart::Kind::Plane) {
            const glm::vec3 first = axes[(part.axis + 1) % 3] * unit * planeSide;
            const glm::vec3 second = axes[(part.axis + 2) % 3] * unit * planeSide;
            drawPatch(frame, end - (first + second) / 2.0F, first, second, color * glm::vec4(1, 1, 1, 0.6F));
        } else if (part.kind == GizmoPart::Kind::Axis && mode == GizmoMode::Move) {
            drawArrowhead(frame, end - step * 2.0F, end + step * 1.5F, color, 1);
        } else if (part.kind == GizmoPart::Kind::Axis) {
            drawLine(frame, end - step, end + step * 0.6F, color, 1.1F);
        }
    }
}

std::optional<GizmoPart> Gizmo::partAt(const View& view, glm::vec2 pixel) const
{
    std::optional<GizmoPart> found;
    float nearest = 1.6F;
    for (const GizmoPart part : parts(view)) {
        const std::vector<glm::vec3> outline = outlineOf(part, view);
        // Points stand for something wider than a line.
        const float width = outline.size() == 1 ? 0.6F : 0;
        for (size_t i = 0; i < outline.size(); ++i) {
            if (const float distance = screenDistance(view, pixel, outline[i], outline[i > 0 ? i - 1 : 0]) - width;
                distance < nearest) {
                nearest = distance;
                found = part;
            }
        }
    }
    return found;
}

} // namespace skerry
