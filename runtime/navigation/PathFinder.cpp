#include "runtime/navigation/PathFinder.h"

#include "runtime/navigation/NavQuery.h"

namespace skerry {

float Path::length() const
{
    float total = 0;
    for (size_t i = 1; i < points.size(); ++i)
        total += glm::distance(points[i - 1], points[i]);
    return total;
}

PathFinder::PathFinder(std::shared_ptr<const NavMesh> mesh, int nodeBudget, SizeClass size)
    : m_query(std::make_unique<NavQuery>(std::move(mesh), size, nodeBudget))
{}

PathFinder::PathFinder(PathFinder&& other) noexcept = default;
PathFinder& PathFinder::operator=(PathFinder&& other) noexcept = default;
PathFinder::~PathFinder() = default;

std::optional<glm::vec3> PathFinder::nearestPoint(glm::vec3 point, glm::vec3 reach) const
{
    const NavSpot spot = m_query->nearest(point, reach);
    return spot ? std::optional(spot.point) : std::nullopt;
}

bool PathFinder::connects(glm::vec3 from, glm::vec3 to, const Agility& agility) const
{
    return m_query->connects(m_query->nearest(from), m_query->nearest(to), agility);
}

Path PathFinder::findPath(glm::vec3 from, glm::vec3 to, const Agility& agility) const
{
    const NavSpot start = m_query->nearest(from);
    const NavSpot goal = m_query->nearest(to);
    if (!start)
        return {};
    if (!goal)
        return {{start.point}};

    NavSearch search = m_query->search(start, goal, {.agility = agility, .stepsIfHopeless = 4096});
    m_query->straightenAll(search.corridor, start.point);
    Path path = m_query->pathAlong(start.point, search.corridor);
    path.ranOutOfNodes = search.ranOutOfNodes;
    return path;
}

QString PathFinder::describe(const Path& path, glm::vec3 goal) const
{
    if (path.isComplete) {
        const QString summary =
            Text::tr("The path is %1 m long and has %2 points.").arg(path.length(), 0, 'f', 2).arg(path.points.size());
        return path.leaps.empty() ? summary : summary + ' ' + Text::tr("Jumps and drops: %1.").arg(path.leaps.size());
    }
    if (path.points.empty())
        return Text::tr("There is no path: the start is not on the navmesh.");
    if (!nearestPoint(goal))
        return Text::tr("There is no path: the goal is not on the navmesh.");
    const float rest = glm::distance(path.points.back(), goal);
    if (path.ranOutOfNodes)
        return Text::tr("The search reached its limit %1 m from the goal. Try two points that are nearer.")
            .arg(rest, 0, 'f', 2);
    return Text::tr("There is no path: the nearest that one gets is %1 m from the goal.").arg(rest, 0, 'f', 2);
}

} // namespace skerry
