#include "plugins/rules/editor/LinkOverlay.h"

#include "editor/tools/Sketching.h"

namespace skerry {

namespace {

constexpr float linkRange = 300;
constexpr glm::vec4 linkColor{1, 0.25F, 0.65F, 0.75F};
constexpr glm::vec4 conditionColor{0.55F, 0.85F, 1, 0.8F};

/// Stacked, where several would lie on one spot.
void addLinkTag(Frame& frame, glm::vec3 point, const QString& text, std::vector<glm::vec2>& taken)
{
    auto pixel = frame.camera().project(point, frame.size());
    if (!pixel)
        return;
    const glm::vec2 room = frame.size().y * glm::vec2(0.3F, 0.036F);
    pixel->y -= room.y;
    while (std::ranges::any_of(
        taken, [&](glm::vec2 other) { return glm::all(glm::lessThan(glm::abs(other - *pixel), room * 0.99F)); }))
        pixel->y -= room.y;
    drawTag(frame, taken.emplace_back(*pixel), text);
}

} // namespace

glm::vec3 linkAnchor(const Workbench& bench, const EntityId& entity)
{
    Bounds bounds = bench.stage().boundsOf(entity);
    bounds.add(bench.markers().boundsOf(entity));
    return bounds.isEmpty() ? glm::vec3(bench.document().level().worldTransform(entity)[3]) : bounds.center();
}

glm::vec3 drawLinkArrow(Frame& frame, glm::vec3 from, glm::vec3 to, glm::vec4 color, bool isDashed)
{
    constexpr int pieces = 21;
    const float length = glm::distance(from, to);
    const auto at = [&](int piece) {
        const float share = static_cast<float>(piece) / pieces;
        return glm::mix(from, to, share) + up * (length * 0.7F * share * (1 - share));
    };
    if (length < 0.05F)
        return from + up;
    for (int piece = 0; piece < pieces; piece += isDashed ? 2 : 1)
        drawLine(frame, at(piece), at(piece + 1), color, 0.17F);
    const float head = View{frame.camera(), frame.size()}.handleUnitAt(to) * 2.4F;
    drawArrowhead(frame, to + directionOf(at(pieces - 1) - to) * head, to, color, 0.85F);
    return at(pieces / 2);
}

QString describe(const Link& link)
{
    const QString text = labelOf(linkEventNames()[static_cast<int>(link.when)]) + " → " +
                         labelOf(linkActionNames()[static_cast<int>(link.action)]);
    return link.delay > 0 ? Text::tr("%1, after %2 s").arg(text, numberText(link.delay)) : text;
}

LinkOverlay::LinkOverlay(Workbench& bench) : m_bench(bench)
{
    QObject::connect(&bench.document(), &Document::entitiesChanged, &m_connections,
                     [this](const EntityIds& ids) { follow(ids); });
    follow(bench.document().level().entities.keys());
}

void LinkOverlay::follow(const EntityIds& ids)
{
    for (const EntityId& id : ids) {
        m_links.remove(id);
        if (const Entity entity = m_bench.document().level().entities.value(id); entity.has<Wiring>())
            m_links.insert(id, linksOf(id, entity.get<Wiring>()));
    }
}

void LinkOverlay::draw(Frame& frame)
{
    const Document& document = m_bench.document();
    const auto exists = [&](const EntityId& id) { return document.level().entities.contains(id); };
    std::vector<glm::vec2> tags;
    for (const auto& [owner, links] : m_links.asKeyValueRange()) {
        for (const LevelLink& link : links) {
            const bool hasSource = exists(link.source) && !link.hearsAnySource && !isLevelWide(link.when);
            const glm::vec3 from = linkAnchor(m_bench, hasSource ? link.source : owner);
            const glm::vec3 to = linkAnchor(m_bench, exists(link.target) ? link.target : owner);
            const bool isSelected =
                std::ranges::any_of(std::array{owner, link.source, link.target},
                                    [&](const EntityId& id) { return document.selection().contains(id); });
            Bounds bounds{from, from};
            bounds.add(to);
            if (m_bench.hidden().contains(owner) || !frame.isInView(bounds.grown(glm::distance(from, to) / 4 + 1)) ||
                (!isSelected && frame.camera().apparentDistance(bounds) > linkRange))
                continue;
            const glm::vec3 top = drawLinkArrow(frame, from, to, isSelected ? activeColor : linkColor);
            if (!isSelected)
                continue;
            addLinkTag(frame, top, describe(link), tags);
            for (const Condition& condition : link.conditions) {
                if (exists(condition.entity) && condition.entity != owner)
                    drawLinkArrow(frame, linkAnchor(m_bench, condition.entity), top, conditionColor, true);
            }
        }
    }
}

} // namespace skerry
