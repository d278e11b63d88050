#include "editor/tools/LevelDisplay.h"

namespace skerry {

namespace {

constexpr glm::vec4 selectionColor{1, 0.5F, 0.05F, 1};
constexpr float pinHeight = 4; ///< In handle units.

} // namespace

LevelDisplay::LevelDisplay(Workbench& bench) : m_bench(bench)
{
    connect(&bench, &Workbench::sceneryChanged, this, [this] { m_pins.reset(); });
}

Bounds LevelDisplay::surfaceBounds(const EntityId& id) const
{
    Bounds bounds = m_bench.stage().boundsOf(id);
    bounds.add(m_bench.markers().boundsOf(id));
    return bounds;
}

Bounds LevelDisplay::boundsOf(const EntityIds& ids) const
{
    Bounds bounds;
    for (const EntityId& id : m_bench.document().withDescendants(ids)) {
        const Bounds own = surfaceBounds(id);
        const glm::vec3 position = m_bench.document().level().worldTransform(id)[3];
        bounds.add(own.isEmpty() ? Bounds{position, position} : own);
    }
    return bounds;
}

const std::vector<std::pair<EntityId, glm::vec3>>& LevelDisplay::pins() const
{
    if (!m_pins) {
        m_pins.emplace();
        const Document& document = m_bench.document();
        for (const auto& [id, entity] : document.level().entities.asKeyValueRange()) {
            const bool isGroup = entity.components.isEmpty() && document.withDescendants({id}).size() > 1;
            if (!isGroup && surfaceBounds(id).isEmpty())
                m_pins->emplace_back(id, document.level().worldTransform(id)[3]);
        }
    }
    return *m_pins;
}

void LevelDisplay::draw(Frame& frame) const
{
    m_bench.stage().draw(frame);
    m_bench.markers().draw(frame);
    const View view{frame.camera(), frame.size()};
    const EntityIds& selection = m_bench.document().selection();

    for (const auto& [id, position] : pins()) {
        const float unit = view.handleUnitAt(position);
        const glm::vec3 waist = position + up * (unit * pinHeight * 0.7F);
        const glm::vec4 color = selection.contains(id) ? selectionColor : glm::vec4(0.55F, 0.35F, 1, 1);
        for (const glm::vec3 tip : {position, position + up * (unit * pinHeight)})
            frame.add(m_cone, m_solid, {rodTransform(waist, tip, unit * 1.2F), color, color * 0.5F});
    }
    for (const EntityId& id : selection)
        drawBox(frame, boundsOf({id}));
    if (!m_bench.stage().raycast({frame.camera().position, -up}))
        drawGrid(frame);
}

void LevelDisplay::drawBox(Frame& frame, const Bounds& bounds) const
{
    if (bounds.size() == glm::vec3(0))
        return;
    const View view{frame.camera(), frame.size()};
    const float bracket = 0.22F;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 from = glm::mix(bounds.min, bounds.max, glm::bvec3(corner & 1, corner & 2, corner & 4));
        for (int axis = 0; axis < 3; ++axis) {
            glm::vec3 to = from;
            to[axis] += (bounds.center()[axis] - from[axis]) * 2 * bracket;
            frame.add(m_rod, m_translucent, {rodTransform(from, to, view.handleUnitAt(from) * 0.2F), selectionColor});
        }
    }
}

/// Gives the eye something to hold on to where there is no ground.
void LevelDisplay::drawGrid(Frame& frame) const
{
    const glm::vec3 eye = frame.camera().position;
    const float spacing = std::pow(10.0F, std::max(0.0F, std::floor(std::log10(std::abs(eye.y) + 1) - 0.4F)));
    const glm::vec3 middle = glm::round(flattened(eye) / (10 * spacing)) * (10 * spacing);
    constexpr int linesEachWay = 50;
    const glm::vec3 east(spacing, 0, 0);
    const glm::vec3 south(0, 0, spacing);
    for (int line = -linesEachWay; line <= linesEachWay; ++line) {
        for (const auto& [across, along] : {std::pair(east, south), std::pair(south, east)}) {
            const glm::vec3 center = middle + across * static_cast<float>(line) - up * 0.05F;
            const glm::vec3 half = along * static_cast<float>(linesEachWay);
            frame.add(m_rod, m_translucent,
                      {rodTransform(center - half, center + half, spacing * 0.014F),
                       {0.02F, 0.03F, 0.08F, line % 10 == 0 ? 0.3F : 0.1F}});
        }
    }
}

std::optional<EntityId> LevelDisplay::pick(const View& view, glm::vec2 pixel) const
{
    const Ray ray = view.rayThrough(pixel);
    std::optional<SurfaceHit> nearest;
    const auto consider = [&](const std::optional<SurfaceHit>& hit) {
        if (hit && (!nearest || hit->distance < nearest->distance))
            nearest = hit;
    };
    consider(m_bench.stage().raycast(ray));
    consider(m_bench.markers().raycast(ray));
    for (const auto& [id, position] : pins()) {
        const float unit = view.handleUnitAt(position);
        const glm::vec3 center = position + up * (unit * pinHeight / 2);
        if (const auto span = Bounds{center, center}.grown(unit * pinHeight / 2).span(ray))
            consider(SurfaceHit{id, span->first});
    }
    return nearest ? std::optional(nearest->entity) : std::nullopt;
}

} // namespace skerry
