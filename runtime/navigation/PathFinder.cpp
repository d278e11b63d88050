#include "runtime/navigation/PathFinder.h"

#include <recastnavigation/DetourNavMeshQuery.h>

namespace skerry {

namespace {

struct NavSpot {
    dtPolyRef polygon = 0;
    glm::vec3 point{};
};

NavSpot nearestSpot(const dtNavMeshQuery& query, glm::vec3 point, glm::vec3 reach)
{
    const dtQueryFilter filter;
    NavSpot spot;
    query.findNearestPoly(&point.x, &reach.x, &filter, &spot.polygon, &spot.point.x);
    return spot;
}

} // namespace

float Path::length() const
{
    float total = 0;
    for (size_t i = 1; i < points.size(); ++i)
        total += glm::distance(points[i - 1], points[i]);
    return total;
}

PathFinder::PathFinder(std::shared_ptr<const NavMesh> mesh, int nodeBudget)
    : m_mesh(std::move(mesh)), m_query(std::make_unique<dtNavMeshQuery>()), m_corridor(nodeBudget)
{
    m_query->init(&m_mesh->detour(), nodeBudget);
}

PathFinder::~PathFinder() = default;

std::optional<glm::vec3> PathFinder::nearestPoint(glm::vec3 point, glm::vec3 reach) const
{
    const NavSpot spot = nearestSpot(*m_query, point, reach);
    return spot.polygon ? std::optional(spot.point) : std::nullopt;
}

Path PathFinder::findPath(glm::vec3 from, glm::vec3 to) const
{
    constexpr glm::vec3 reach{2, 4, 2};
    const NavSpot start = nearestSpot(*m_query, from, reach);
    const NavSpot goal = nearestSpot(*m_query, to, reach);
    if (!start.polygon)
        return {};
    if (!goal.polygon)
        return {{start.point}};

    const dtQueryFilter filter;
    int polygonCount = 0;
    const dtStatus status = m_query->findPath(start.polygon, goal.polygon, &start.point.x, &goal.point.x, &filter,
                                              m_corridor.data(), &polygonCount, static_cast<int>(m_corridor.size()));
    if (polygonCount == 0)
        return {{start.point}};

    Path path;
    path.isComplete = m_corridor[polygonCount - 1] == goal.polygon;
    path.ranOutOfNodes = !path.isComplete && dtStatusDetail(status, DT_OUT_OF_NODES);
    glm::vec3 end = goal.point;
    if (!path.isComplete)
        m_query->closestPointOnPoly(m_corridor[polygonCount - 1], &goal.point.x, &end.x, nullptr);

    path.points.resize(polygonCount + 2);
    int cornerCount = 0;
    m_query->findStraightPath(&start.point.x, &end.x, m_corridor.data(), polygonCount, &path.points[0].x, nullptr,
                              nullptr, &cornerCount, static_cast<int>(path.points.size()));
    path.points.resize(cornerCount);
    return path;
}

} // namespace skerry
