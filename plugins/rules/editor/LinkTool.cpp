#include "plugins/rules/editor/LinkTool.h"

#include "editor/document/Transaction.h"
#include "editor/tools/Sketching.h"
#include "plugins/rules/editor/LinkFit.h"
#include "plugins/rules/editor/LinkOverlay.h"

namespace skerry {

bool LinkTool::hover(const Pointer& pointer)
{
    m_pointer = pointer;
    const auto before = std::exchange(m_hovered, m_display.pick(pointer.view, pointer.pixel));
    return before != m_hovered;
}

void LinkTool::press(const Pointer& pointer)
{
    hover(pointer);
    if (m_hovered && likeliestLink(m_bench.document().level(), *m_hovered, {}))
        m_source = m_hovered;
}

std::optional<Fields> LinkTool::link() const
{
    if (!m_source || !m_hovered || m_source == m_hovered)
        return std::nullopt;
    return likeliestLink(m_bench.document().level(), *m_source, *m_hovered);
}

void LinkTool::release(const Pointer& pointer)
{
    hover(pointer);
    const auto fields = link();
    const auto source = std::exchange(m_source, std::nullopt);
    if (!fields)
        return;
    Document& document = m_bench.document();
    const QString component = typeOf<Wiring>().name;
    const Fields wiring = document.level().entities[*source].fieldsOf(component);
    Rows rows = std::get<Rows>(wiring.value("links", Rows()));
    rows.push_back({*fields});
    Transaction transaction(document, Text::tr("Add Link"));
    transaction.setComponent(*source, component, wiring);
    if (!transaction.set(*source, component, "links", rows))
        return;
    transaction.commit();
    document.select({*source});
}

void LinkTool::draw(Frame& frame)
{
    const Level& level = m_bench.document().level();
    const glm::vec2 above = m_pointer.pixel - glm::vec2(0, frame.size().y / 22);
    if (!m_source) {
        if (m_hovered && likeliestLink(level, *m_hovered, {}))
            drawDot(frame, linkAnchor(m_bench, *m_hovered), activeColor, 1);
        return;
    }
    const glm::vec3 from = linkAnchor(m_bench, *m_source);
    if (const auto to = meetPlane(m_pointer.ray(), from, frame.camera().forward()))
        drawLinkArrow(frame, from, *to, activeColor);
    if (const auto fields = link())
        drawTag(frame, above, describe(tableOf<Link>().read(*fields)) + ": " + level.displayName(*m_hovered));
}

QString LinkTool::hint() const
{
    return Text::tr("Drag from a trigger, pickup, puzzle, character, timer or counter to what it should set off.");
}

} // namespace skerry
