#include "plugins/navigation/editor/PathTester.h"

#include "editor/tools/Sketching.h"
#include "runtime/navigation/NavMesh.h"

namespace skerry {

bool PathTester::moveHeldEnd(const Pointer& pointer)
{
    const auto hit = m_held ? m_bench.stage().raycast(pointer.ray(), m_bench.hidden()) : std::nullopt;
    if (hit)
        m_ends[*m_held] = pointer.ray().at(hit->distance);
    return hit.has_value();
}

bool PathTester::hover(const Pointer& pointer)
{
    return moveHeldEnd(pointer);
}

void PathTester::press(const Pointer& pointer)
{
    constexpr float grabbingDistance = 2;
    for (size_t i = 0; i < m_ends.size() && !m_held; ++i) {
        if (screenDistance(pointer.view, pointer.pixel, m_ends[i], m_ends[i] + up * 0.01F) < grabbingDistance)
            m_held = i;
    }
    if (m_held) {
        moveHeldEnd(pointer);
    } else if (const auto hit = m_bench.stage().raycast(pointer.ray(), m_bench.hidden())) {
        m_ends.assign(2, pointer.ray().at(hit->distance));
        m_held = 1;
    }
}

void PathTester::drag(const Pointer& pointer)
{
    moveHeldEnd(pointer);
}

void PathTester::release(const Pointer& /*pointer*/)
{
    // After a click the goal stays with the pointer until the next, so that the camera can be moved in between.
    if (m_held && glm::distance(m_ends[0], m_ends[1]) > 0.3F)
        m_held.reset();
}

void PathTester::cancel()
{
    m_ends.clear();
    m_held.reset();
}

const Path& PathTester::path()
{
    const NavView& view = NavView::of(m_bench);
    if (m_searched != m_bench.navMesh() || m_searchedView != view) {
        m_searched = m_bench.navMesh();
        m_searchedView = view;
        m_searchedEnds.clear();
        m_finder.emplace(m_searched, PathFinder::mostNodes, view.size);
    }
    if (m_finder && std::exchange(m_searchedEnds, m_ends) != m_ends) {
        const Agility agility = view.takesLinks ? m_searched->tiles().jumper : Agility();
        m_path = m_ends.empty() ? Path() : m_finder->findPath(m_ends[0], m_ends[1], agility);
    }
    return m_path;
}

QString PathTester::reading()
{
    const Path& found = path();
    return m_finder && !m_ends.empty() ? m_finder->describe(found, m_ends[1]) : QString();
}

void PathTester::draw(Frame& frame)
{
    if (m_ends.empty())
        return;
    const Path& found = path();
    std::vector<glm::vec3> line;
    auto leap = found.leaps.begin();
    for (const glm::vec3& point : found.points) {
        line.push_back(point);
        if (leap != found.leaps.end() && leap->from == point)
            std::ranges::copy((leap++)->outline(), std::back_inserter(line));
    }
    const glm::vec4 color = found.isComplete ? glm::vec4(0.1F, 1, 0.25F, 1) : glm::vec4(1, 0.12F, 0.08F, 1);
    drawPolyline(frame, line, color, 0.3F);
    for (const glm::vec3& point : found.points)
        drawDot(frame, point, color, 0.45F);
    if (!found.isComplete)
        drawLine(frame, found.points.empty() ? m_ends[0] : found.points.back(), m_ends[1], {1, 1, 1, 0.4F}, 0.1F);
    drawDot(frame, m_ends[0], glm::vec4(1), 0.9F);
    drawDot(frame, m_ends[1], activeColor, 0.9F);
    if (const QString text = reading(); !text.isEmpty())
        drawTag(frame, {frame.size().x / 2, frame.size().y * 0.94F}, text);
}

QString PathTester::hint() const
{
    return Text::tr("Click a start and a goal, and drag either to move it. The Navigation dock chooses the size.");
}

} // namespace skerry
