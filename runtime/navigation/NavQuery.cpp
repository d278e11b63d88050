#include "runtime/navigation/NavQuery.h"

#include <glm/gtc/type_ptr.hpp>
#include <recastnavigation/DetourNavMeshQuery.h>

namespace skerry {

NavQuery::NavQuery(std::shared_ptr<const NavMesh> mesh, SizeClass size, int nodeBudget)
    : m_mesh(std::move(mesh)), m_layer(m_mesh->layer(size)), m_nodeBudget(nodeBudget),
      m_query(std::make_unique<dtNavMeshQuery>()), m_groundOnly(std::make_unique<dtQueryFilter>())
{
    m_groundOnly->setIncludeFlags(navFlags::ground);
    m_query->init(&m_layer.detour(), nodeBudget);
}

NavQuery::~NavQuery() = default;

bool NavQuery::exists(PolygonRef polygon) const
{
    return m_layer.detour().isValidPolyRef(polygon);
}

uint16_t NavQuery::barredTo(const Agility& agility) const
{
    return navFlags::beyond(agility, m_mesh->tiles().jumper);
}

NavSpot NavQuery::nearest(glm::vec3 point, glm::vec3 reach) const
{
    NavSpot spot;
    m_query->findNearestPoly(&point.x, &reach.x, m_groundOnly.get(), &spot.polygon, &spot.point.x);
    return spot;
}

bool NavQuery::connects(const NavSpot& from, const NavSpot& to, const Agility& agility) const
{
    const NavIslands& islands = m_layer.islands();
    return from && to &&
           islands.leadsTo(islands.islandOf(from.polygon), islands.islandOf(to.polygon), barredTo(agility));
}

NavSearch NavQuery::search(const NavSpot& from, const NavSpot& to, const SearchOptions& options) const
{
    // Detour's estimate of the way left is fixed, so it is made to weigh more by making the way behind cheaper.
    dtQueryFilter filter;
    filter.setExcludeFlags(barredTo(options.agility));
    for (int area = plainArea; area < DT_MAX_AREAS; ++area)
        filter.setAreaCost(area, costOfArea(area) / options.haste);

    const bool isWay = connects(from, to, options.agility);
    NavSearch search;
    m_query->initSlicedFindPath(from.polygon, to.polygon, &from.point.x, &to.point.x, &filter);
    m_query->updateSlicedFindPath(std::min(options.mostSteps, isWay ? 4 * m_nodeBudget : options.stepsIfHopeless),
                                  &search.steps);

    Corridor& corridor = search.corridor;
    corridor.polygons.resize(search.steps + 2);
    int count = 0;
    m_query->finalizeSlicedFindPath(corridor.polygons.data(), &count, static_cast<int>(corridor.polygons.size()));
    corridor.polygons.resize(count);
    // A search that stops short must not stop in the air.
    if (count > 0 && m_layer.detour().getOffMeshConnectionByRef(corridor.polygons.back()))
        corridor.polygons.pop_back();
    if (corridor.polygons.empty())
        corridor.polygons.push_back(from.polygon);
    cutLoops(corridor.polygons);
    corridor.polygons.shrink_to_fit();

    corridor.isComplete = corridor.polygons.back() == to.polygon;
    corridor.end = to.point;
    if (!corridor.isComplete)
        m_query->closestPointOnPoly(corridor.polygons.back(), &to.point.x, &corridor.end.x, nullptr);
    search.ranOutOfNodes = isWay && !corridor.isComplete;
    return search;
}

NavSpot NavQuery::randomSpot(const NavSpot& origin, glm::vec3 center, float radius, Random& random) const
{
    const glm::vec3 offset = random.inDisc(radius);
    // The further off, the more the ground may have risen or fallen.
    const NavSpot spot = nearest(center + offset, {1, 1.5F + glm::length(offset), 1});
    return connects(origin, spot, {}) ? spot : NavSpot();
}

std::span<NavCorner> NavQuery::corners(glm::vec3 from, std::span<const PolygonRef> polygons, glm::vec3 end,
                                       std::span<NavCorner> buffer) const
{
    thread_local std::vector<glm::vec3> points;
    thread_local std::vector<unsigned char> flags;
    thread_local std::vector<PolygonRef> references;
    if (points.size() < buffer.size()) {
        points.resize(buffer.size());
        flags.resize(buffer.size());
        references.resize(buffer.size());
    }
    int count = 0;
    m_query->findStraightPath(&from.x, &end.x, polygons.data(), static_cast<int>(polygons.size()), &points[0].x,
                              flags.data(), references.data(), &count, static_cast<int>(buffer.size()));
    for (int i = 0; i < count; ++i)
        buffer[i] = {points[i], flags[i] & DT_STRAIGHTPATH_OFFMESH_CONNECTION ? references[i] : 0, references[i]};
    return buffer.first(count);
}

Path NavQuery::pathAlong(glm::vec3 from, const Corridor& corridor) const
{
    Path path{{}, corridor.isComplete};
    std::vector<NavCorner> buffer(corridor.polygons.size() + 2);
    for (const NavCorner& corner : corners(from, corridor.polygons, corridor.end, buffer)) {
        path.points.push_back(corner.point);
        if (corner.link)
            path.leaps.push_back(leapOver(corner.link));
    }
    return path;
}

Leap NavQuery::leapOver(PolygonRef link) const
{
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    m_layer.detour().getTileAndPolyByRefUnsafe(link, &tile, &polygon);
    return unpackLeap(glm::make_vec3(&tile->verts[3 * polygon->verts[0]]),
                      glm::make_vec3(&tile->verts[3 * polygon->verts[1]]),
                      m_layer.detour().getOffMeshConnectionByRef(link)->userId);
}

} // namespace skerry
