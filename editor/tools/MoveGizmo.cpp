#include "editor/tools/MoveGizmo.h"

namespace skerry {

namespace {

// In handle units.
constexpr float arrowLength = 14;
constexpr float grabRadius = 1.5F;

constexpr float snapStep = 0.5F;
constexpr std::array axisHandles{MoveGizmo::Handle::X, MoveGizmo::Handle::Y, MoveGizmo::Handle::Z};

glm::vec3 axisOf(MoveGizmo::Handle handle)
{
    return handle == MoveGizmo::Handle::Ground ? glm::vec3(0) : glm::mat3(1)[static_cast<int>(handle)];
}

float distanceToSegment(glm::vec2 point, glm::vec2 from, glm::vec2 to)
{
    const glm::vec2 along = to - from;
    const float share = std::clamp(glm::dot(point - from, along) / std::max(glm::dot(along, along), 1e-6F), 0.0F, 1.0F);
    return glm::distance(point, from + along * share);
}

std::optional<glm::vec3> meetPlane(const Ray& ray, glm::vec3 point, glm::vec3 normal)
{
    const float distance = glm::dot(point - ray.origin, normal) / glm::dot(ray.direction, normal);
    return distance > 0 && distance < Camera::farPlane ? std::optional(ray.at(distance)) : std::nullopt;
}

} // namespace

glm::vec3 tidied(glm::vec3 position)
{
    return glm::round(glm::dvec3(position) * 1000.0) / 1000.0;
}

MoveGizmo::Drag::Drag(Document& document) : transaction(document, Text::tr("Move"))
{
    const EntityIds all = document.withDescendants(document.selection());
    moving = {all.begin(), all.end()};
    for (const EntityId& id : document.selection()) {
        if (!moving.contains(document.level().entities[id].parent()))
            startPositions.insert(id, document.level().worldTransform(id)[3]);
    }
}

std::optional<glm::vec3> MoveGizmo::pivot() const
{
    const Document& document = m_bench.document();
    if (document.selection().isEmpty())
        return std::nullopt;
    return document.level().worldTransform(document.selection().last())[3];
}

std::optional<glm::vec3> MoveGizmo::gripOf(Handle handle, const View& view) const
{
    const auto center = pivot();
    return center ? std::optional(*center + axisOf(handle) * view.handleUnitAt(*center) * arrowLength) : std::nullopt;
}

void MoveGizmo::draw(Frame& frame) const
{
    const auto center = pivot();
    if (!center)
        return;
    const View view{frame.camera(), frame.size()};
    const float unit = view.handleUnitAt(*center);
    const auto colorOf = [&](Handle handle) {
        constexpr std::array<glm::vec4, 4> colors{
            {{0.95F, 0.07F, 0.09F, 1}, {0.25F, 0.95F, 0.15F, 1}, {0.06F, 0.25F, 1, 1}, {1, 1, 1, 0.85F}}};
        return handle == m_active ? glm::vec4(1, 0.85F, 0.1F, 1) : colors[static_cast<size_t>(handle)];
    };
    for (const Handle handle : axisHandles) {
        const glm::vec3 step = axisOf(handle) * unit;
        const glm::vec3 neck = *center + step * (arrowLength - 3);
        frame.add(m_rod, m_material, {rodTransform(*center + step * 2.0F, neck, unit * 0.25F), colorOf(handle)});
        frame.add(m_cone, m_material, {rodTransform(neck, neck + step * 3.5F, unit), colorOf(handle)});
    }
    const glm::vec3 towardEye = -view.camera.forward() * unit * 0.01F;
    frame.add(m_cone, m_material, {rodTransform(*center, *center + towardEye, unit * 1.2F), colorOf(Handle::Ground)});
}

std::optional<MoveGizmo::Handle> MoveGizmo::handleAt(const View& view, glm::vec2 pixel) const
{
    const auto center = pivot() ? view.project(*pivot()) : std::nullopt;
    if (!center)
        return std::nullopt;
    float nearest = grabRadius * view.size.y / 100;
    if (glm::distance(pixel, *center) < nearest * 1.3F)
        return Handle::Ground;
    std::optional<Handle> found;
    for (const Handle handle : axisHandles) {
        const auto tip = view.project(*gripOf(handle, view));
        if (const float distance = tip ? distanceToSegment(pixel, *center, *tip) : nearest; distance < nearest) {
            nearest = distance;
            found = handle;
        }
    }
    return found;
}

bool MoveGizmo::hover(const View& view, glm::vec2 pixel)
{
    const auto handle = handleAt(view, pixel);
    return std::exchange(m_active, handle) != handle;
}

std::optional<glm::vec3> MoveGizmo::pointUnder(const Ray& ray) const
{
    if (m_active == Handle::Ground) {
        const auto hit = m_bench.stage().raycast(ray, m_drag->moving);
        return hit ? ray.at(hit->distance) : meetPlane(ray, m_drag->pivot, up);
    }
    // The plane through the axis that faces the eye the most.
    const glm::vec3 axis = axisOf(*m_active);
    const auto point = meetPlane(ray, m_drag->pivot, glm::cross(axis, glm::cross(m_drag->pivot - ray.origin, axis)));
    return point ? std::optional(m_drag->pivot + axis * glm::dot(*point - m_drag->pivot, axis)) : std::nullopt;
}

bool MoveGizmo::beginDrag(const View& view, glm::vec2 pixel)
{
    hover(view, pixel);
    if (!m_active)
        return false;
    m_drag = std::make_unique<Drag>(m_bench.document());
    m_drag->pivot = *pivot();
    m_drag->pressedPixel = pixel;
    m_drag->grabbed =
        m_active == Handle::Ground ? m_drag->pivot : pointUnder(view.rayThrough(pixel)).value_or(m_drag->pivot);
    return true;
}

void MoveGizmo::drag(const View& view, glm::vec2 pixel, bool snaps)
{
    // A click with a tremor in it moves nothing.
    m_drag->hasMoved = m_drag->hasMoved || glm::distance(pixel, m_drag->pressedPixel) > 3;
    const auto point = pointUnder(view.rayThrough(pixel));
    if (!point || !m_drag->hasMoved)
        return;
    glm::vec3 offset = *point - m_drag->grabbed;
    if (snaps) {
        const glm::vec3 onGrid = glm::round((m_drag->pivot + offset) / snapStep) * snapStep - m_drag->pivot;
        offset = glm::mix(offset, onGrid, m_active == Handle::Ground ? glm::vec3(1, 0, 1) : axisOf(*m_active));
    }

    const Level& level = m_bench.document().level();
    for (const auto& [id, start] : std::as_const(m_drag->startPositions).asKeyValueRange()) {
        const glm::mat4 toParent = glm::inverse(level.worldTransform(level.entities[id].parent()));
        // Beyond the allowed range the entity stays where it last was.
        if (!m_drag->transaction.set(id, {}, "position", tidied(transformPoint(toParent, start + offset))))
            return;
    }
}

void MoveGizmo::endDrag()
{
    m_drag->transaction.commit();
    m_drag.reset();
}

} // namespace skerry
