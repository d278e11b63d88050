#include "editor/tools/GizmoDrag.h"

#include "editor/document/Arranging.h"
#include "editor/document/Placing.h"
#include "editor/tools/Sketching.h"

namespace skerry {

namespace {

QString stepName(GizmoMode mode)
{
    return QStringList{Text::tr("Move"), Text::tr("Rotate"), Text::tr("Scale")}.at(static_cast<int>(mode));
}

/// From two more rays beside the one that hit.
std::optional<glm::vec3> surfaceNormal(const Stage& stage, const Ray& ray, glm::vec3 point,
                                       const QSet<EntityId>& ignored)
{
    const glm::mat4 across = rodTransform(point, point + ray.direction, 0.02F);
    std::array<glm::vec3, 2> edges{};
    for (int i = 0; i < 2; ++i) {
        const Ray beside{point - ray.direction + glm::vec3(across[2 * i]), ray.direction};
        const auto hit = stage.raycast(beside, ignored);
        if (!hit)
            return std::nullopt;
        edges[i] = beside.at(hit->distance) - point;
    }
    const glm::vec3 normal = directionOf(glm::cross(edges[0], edges[1]));
    return glm::dot(normal, ray.direction) > 0 ? -normal : normal;
}

} // namespace

GizmoDrag::GizmoDrag(Workbench& bench, const ToolSettings& settings, const Gizmo& gizmo, GizmoPart part,
                     const Pointer& pressed)
    : m_bench(bench), m_settings(settings), m_gizmo(gizmo), m_part(part), m_pressed(pressed),
      m_transaction(bench.document(), stepName(gizmo.mode)), m_ignored(bench.hidden()), m_pixel(pressed.pixel)
{
    const Document& document = bench.document();
    for (const EntityId& id : topmostOf(document.level(), document.selection())) {
        if (!bench.locked().contains(id))
            m_starts.push_back({id, document.level().entities[id], document.level().worldTransform(id)});
    }
    for (const EntityId& id : document.withDescendants(document.selection()))
        m_ignored.insert(id);
}

void GizmoDrag::drag(const Pointer& pointer)
{
    m_pixel = pointer.pixel;
    constexpr std::array changes{&GizmoDrag::moveTo, &GizmoDrag::rotateTo, &GizmoDrag::scaleTo};
    const auto change = (this->*changes[static_cast<size_t>(m_gizmo.mode)])(pointer);
    if (!change)
        return;

    EntityStates states;
    for (const auto& [id, entity, start] : m_starts) {
        glm::mat4 world = *change * start;
        // Stretching something askew would shear it. Each of its own axes takes its share of the stretch instead.
        for (int axis = 0; axis < 3 && m_gizmo.mode == GizmoMode::Scale; ++axis)
            world[axis] = glm::vec4(directionOf(start[axis]) * glm::length(glm::vec3(world[axis])), 0);
        states.insert(id, withWorldTransform(entity, world, m_bench.document().level()));
    }
    // No parent changes, so this cannot be refused.
    static_cast<void>(m_transaction.replace(states));
}

void GizmoDrag::draw(Frame& frame) const
{
    if (!m_readout.isEmpty())
        drawTag(frame, m_pixel - glm::vec2(0, frame.size().y / 22), m_readout);
}

glm::mat4 GizmoDrag::aboutPivot(const glm::mat3& change) const
{
    return uprightTransform(m_gizmo.pivot, 0) * glm::mat4(change) * uprightTransform(-m_gizmo.pivot, 0);
}

std::optional<glm::mat4> GizmoDrag::moveTo(const Pointer& pointer)
{
    if (m_part.kind == GizmoPart::Kind::Center)
        return moveOverSurface(pointer);
    const bool isAxis = m_part.kind == GizmoPart::Kind::Axis;
    const auto meet = isAxis ? meetLine : meetPlane;
    const auto from = meet(m_pressed.ray(), m_gizmo.pivot, m_gizmo.axes[m_part.axis]);
    const auto to = meet(pointer.ray(), m_gizmo.pivot, m_gizmo.axes[m_part.axis]);
    if (!from || !to)
        return std::nullopt;

    glm::vec3 offset = (*to - *from) * m_gizmo.axes;
    if (m_settings.snapsWith(pointer.modifiers)) {
        // In world space the pivot lands on the grid; along turned axes it moves by whole steps.
        const glm::vec3 origin = m_settings.isLocal ? glm::vec3(0) : m_gizmo.pivot;
        offset = snapped(origin + offset, m_settings.snapping().grid) - origin;
    }
    const glm::vec3 ownAxis = glm::mat3(1)[m_part.axis];
    offset *= isAxis ? ownAxis : 1.0F - ownAxis;
    m_readout = QString("%1 m").arg(glm::length(offset), 0, 'f', 2);
    return uprightTransform(m_gizmo.axes * offset, 0);
}

std::optional<glm::mat4> GizmoDrag::moveOverSurface(const Pointer& pointer)
{
    const Snapping snapping = m_settings.snapping();
    const Ray ray = pointer.ray();
    const auto hit = snapping.surface ? m_bench.stage().raycast(ray, m_ignored) : std::nullopt;
    const bool isSideOn = std::abs(ray.direction.y) < 0.05F;
    auto point =
        hit ? ray.at(hit->distance)
            : meetPlane(ray, m_gizmo.pivot, snapping.surface && !isSideOn ? up : pointer.view.camera.forward());
    if (!point)
        return std::nullopt;

    glm::mat3 tilt(1);
    if (const auto normal =
            hit && snapping.alignToSurface ? surfaceNormal(m_bench.stage(), ray, *point, m_ignored) : std::nullopt)
        tilt = glm::mat3_cast(glm::quat(axesOf(m_starts.back().world)[1], *normal));
    if (m_settings.snapsWith(pointer.modifiers)) {
        point = glm::mix(*point, snapped(*point, snapping.grid), glm::vec3(1, hit ? 0 : 1, 1));
        const Ray down{*point + up * snapping.grid, -up};
        if (const auto ground = hit ? m_bench.stage().raycast(down, m_ignored) : std::nullopt;
            ground && ground->distance < 2 * snapping.grid)
            point = down.at(ground->distance);
    }
    return uprightTransform(*point - m_gizmo.pivot, 0) * aboutPivot(tilt);
}

std::optional<glm::mat4> GizmoDrag::rotateTo(const Pointer& pointer)
{
    const glm::vec3 axis = m_gizmo.axes[m_part.axis];
    const auto from = meetPlane(m_pressed.ray(), m_gizmo.pivot, axis);
    const auto to = meetPlane(pointer.ray(), m_gizmo.pivot, axis);
    float angle = 0;
    if (std::abs(glm::dot(m_pressed.ray().direction, axis)) < 0.2F) {
        // A ring that is seen edge on turns as its near rim is pushed along.
        const glm::vec3 along = directionOf(glm::cross(m_pressed.ray().direction, axis));
        const glm::vec2 onScreen(glm::dot(along, pointer.view.camera.right()),
                                 -glm::dot(along, pointer.view.camera.above()));
        angle = glm::dot(pointer.pixel - m_pressed.pixel, onScreen) / pointer.view.size.y * 8;
    } else if (from && to) {
        angle = std::atan2(glm::dot(glm::cross(*from - m_gizmo.pivot, *to - m_gizmo.pivot), axis),
                           glm::dot(*from - m_gizmo.pivot, *to - m_gizmo.pivot));
    } else {
        return std::nullopt;
    }
    const float degrees =
        snapped(glm::degrees(angle), m_settings.snapsWith(pointer.modifiers) ? m_settings.snapping().angle : 0.1F);
    m_readout = QString("%1°").arg(degrees, 0, 'f', 1);
    return aboutPivot(glm::mat3_cast(glm::angleAxis(glm::radians(degrees), axis)));
}

std::optional<glm::mat4> GizmoDrag::scaleTo(const Pointer& pointer)
{
    const glm::vec3 axis = m_gizmo.axes[m_part.axis];
    const glm::vec2 dragged = (pointer.pixel - m_pressed.pixel) / pointer.view.size.y;
    float factor = std::exp2((dragged.x - dragged.y) * 6);
    if (m_part.kind == GizmoPart::Kind::Axis) {
        const auto from = meetLine(m_pressed.ray(), m_gizmo.pivot, axis);
        const auto to = meetLine(pointer.ray(), m_gizmo.pivot, axis);
        if (!from || !to)
            return std::nullopt;
        factor = glm::dot(*to - m_gizmo.pivot, axis) / glm::dot(*from - m_gizmo.pivot, axis);
    }
    const float step = m_settings.snapsWith(pointer.modifiers) ? m_settings.snapping().scale : 0.01F;
    factor = std::max(step, snapped(factor, step));
    m_readout = QString("× %1").arg(factor, 0, 'f', 2);
    return aboutPivot(m_part.kind == GizmoPart::Kind::Axis ? glm::mat3(1) + glm::outerProduct(axis, axis) * (factor - 1)
                                                           : glm::mat3(factor));
}

} // namespace skerry
