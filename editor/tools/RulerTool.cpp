#include "editor/tools/RulerTool.h"

#include "editor/tools/Sketching.h"

namespace skerry {

std::optional<glm::vec3> RulerTool::pointUnder(const Pointer& pointer) const
{
    const Ray ray = pointer.ray();
    if (const auto hit = m_bench.stage().raycast(ray, m_bench.hidden()))
        return ray.at(hit->distance);
    return meetPlane(ray, m_from.value_or(glm::vec3(0)), std::abs(ray.direction.y) < 0.01F ? ray.direction : up);
}

void RulerTool::press(const Pointer& pointer)
{
    m_from.reset();
    m_from = pointUnder(pointer);
    drag(pointer);
}

void RulerTool::drag(const Pointer& pointer)
{
    m_to = pointUnder(pointer).value_or(m_to);
}

QString RulerTool::reading() const
{
    if (!m_from)
        return {};
    const glm::vec3 span = m_to - *m_from;
    return Text::tr("%1 m   (across %2, up %3)")
        .arg(glm::length(span), 0, 'f', 2)
        .arg(glm::length(flattened(span)), 0, 'f', 2)
        .arg(std::abs(span.y), 0, 'f', 2);
}

void RulerTool::draw(Frame& frame)
{
    if (!m_from)
        return;
    drawPolyline(frame, std::array{*m_from, glm::vec3(m_to.x, m_from->y, m_to.z), m_to}, {1, 1, 1, 0.5F}, 0.1F);
    drawLine(frame, *m_from, m_to, activeColor, 0.22F);
    for (const glm::vec3 end : {*m_from, m_to})
        drawDot(frame, end, activeColor, 0.7F);
    if (const auto pixel = frame.camera().project((*m_from + m_to) / 2.0F, frame.size()))
        drawTag(frame, *pixel - glm::vec2(0, frame.size().y / 30), reading());
}

QString RulerTool::hint() const
{
    return Text::tr("Drag from one surface to another to measure.");
}

} // namespace skerry
