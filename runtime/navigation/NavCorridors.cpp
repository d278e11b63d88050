#include "runtime/navigation/NavQuery.h"

#include <glm/gtc/type_ptr.hpp>
#include <recastnavigation/DetourNavMeshQuery.h>
#include <recastnavigation/DetourPathCorridor.h>

// Moving along a corridor, and keeping it short.

namespace skerry {

namespace {

constexpr int mostVisited = 32;
using Visited = std::array<PolygonRef, mostVisited>;

/// Applies one of Detour's corridor edits, which need room to grow into.
void mergeInto(Corridor& corridor, const Visited& visited, int count, decltype(dtMergeCorridorStartMoved) merge)
{
    const auto length = static_cast<int>(corridor.polygons.size());
    corridor.polygons.resize(length + count);
    corridor.polygons.resize(merge(corridor.polygons.data(), length, length + count, visited.data(), count));
}

bool isPlain(const dtNavMesh& mesh, PolygonRef polygon)
{
    unsigned char area = 0;
    mesh.getPolyArea(polygon, &area);
    return area == plainArea;
}

glm::vec3 middleOf(const dtNavMesh& mesh, PolygonRef reference)
{
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    mesh.getTileAndPolyByRefUnsafe(reference, &tile, &polygon);
    glm::vec3 sum{};
    for (const uint16_t corner : std::span(polygon->verts, polygon->vertCount))
        sum += glm::make_vec3(&tile->verts[3 * corner]);
    return sum / static_cast<float>(polygon->vertCount);
}

/// A corridor can lead right round a corner and back to a neighbour. Gives the index of the last such, soon after one.
size_t lastNeighbour(const dtNavMesh& mesh, const std::vector<PolygonRef>& polygons, size_t index)
{
    constexpr size_t longestLoop = 8;
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    mesh.getTileAndPolyByRefUnsafe(polygons[index], &tile, &polygon);
    size_t last = index + 1;
    for (unsigned link = polygon->firstLink; link != DT_NULL_LINK && polygon->getArea() == plainArea;
         link = tile->links[link].next) {
        for (size_t later = last + 1; later < std::min(polygons.size(), index + longestLoop); ++later) {
            if (polygons[later] == tile->links[link].ref && isPlain(mesh, polygons[later]))
                last = later;
        }
    }
    return last;
}

} // namespace

void NavQuery::cutLoops(std::vector<PolygonRef>& polygons) const
{
    size_t kept = 0;
    for (size_t i = 0; i < polygons.size();)
        polygons[kept++] = polygons[std::exchange(i, lastNeighbour(m_layer.detour(), polygons, i))];
    polygons.resize(kept);
}

NavSpot NavQuery::slide(const NavSpot& from, glm::vec3 to, Corridor& corridor) const
{
    // Most steps stay in their polygon, which asking for the height finds out on the way.
    NavSpot moved{from.polygon, to};
    if (dtStatusSucceed(m_query->getPolyHeight(from.polygon, &to.x, &moved.point.y)))
        return moved;

    Visited visited;
    int count = 0;
    m_query->moveAlongSurface(from.polygon, &from.point.x, &to.x, m_groundOnly.get(), &moved.point.x, visited.data(),
                              &count, mostVisited);
    // Where an edge between tiles is only partly shared, Detour can answer with a point far away.
    if (count == 0 ||
        glm::length(flattened(moved.point - from.point)) > glm::length(flattened(to - from.point)) + 0.01F)
        return slideWithin(from, to, corridor);
    moved.polygon = visited[count - 1];
    const glm::vec3 level(moved.point.x, from.point.y, moved.point.z);
    m_query->closestPointOnPoly(moved.polygon, &level.x, &moved.point.x, nullptr);
    moved.point = {level.x, moved.point.y, level.z};
    if (std::vector<PolygonRef>& polygons = corridor.polygons; count > 1 && !polygons.empty()) {
        mergeInto(corridor, visited, count, dtMergeCorridorStartMoved);
        polygons.erase(polygons.begin() + 1,
                       polygons.begin() + static_cast<ptrdiff_t>(lastNeighbour(m_layer.detour(), polygons, 0)));
    }
    return moved;
}

/// To the nearest point of its own polygon or of the corridor's next.
NavSpot NavQuery::slideWithin(const NavSpot& from, glm::vec3 to, Corridor& corridor) const
{
    const auto nearestIn = [&](PolygonRef polygon) {
        NavSpot spot{polygon};
        m_query->closestPointOnPoly(polygon, &to.x, &spot.point.x, nullptr);
        return spot;
    };
    const NavSpot own = nearestIn(from.polygon);
    std::vector<PolygonRef>& polygons = corridor.polygons;
    if (polygons.size() < 2 || m_layer.detour().getOffMeshConnectionByRef(polygons[1]))
        return own;
    const NavSpot next = nearestIn(polygons[1]);
    if (glm::length(flattened(next.point - to)) >= glm::length(flattened(own.point - to)))
        return own;
    polygons.erase(polygons.begin());
    return next;
}

bool NavQuery::moveEnd(Corridor& corridor, const NavSpot& goal) const
{
    Visited visited;
    int count = 0;
    glm::vec3 reached{};
    m_query->moveAlongSurface(corridor.polygons.back(), &corridor.end.x, &goal.point.x, m_groundOnly.get(), &reached.x,
                              visited.data(), &count, mostVisited);
    if (count == 0 || visited[count - 1] != goal.polygon)
        return false;
    mergeInto(corridor, visited, count, dtMergeCorridorEndMoved);
    if (count > 1)
        cutLoops(corridor.polygons);
    corridor.end = goal.point;
    return true;
}

bool NavQuery::cutAcross(Corridor& corridor, glm::vec3 from, const NavCorner& corner) const
{
    Visited visited;
    int count = 0;
    float fraction = 0;
    glm::vec3 normal{};
    const glm::vec3 near = corner.point + directionOf(from - corner.point) * 0.02F;
    m_query->raycast(corridor.polygons.front(), &from.x, &near.x, m_groundOnly.get(), &fraction, &normal.x,
                     visited.data(), &count, mostVisited);
    if (count < 2 || count == mostVisited || fraction < 1)
        return false;

    // The ray ends in one of the polygons that meet at the corner, and the corridor may go through another.
    if (corner.polygon && !corner.link && visited[count - 1] != corner.polygon) {
        const glm::vec3 inside =
            corner.point + directionOf(middleOf(m_layer.detour(), corner.polygon) - corner.point) * 0.05F;
        glm::vec3 reached{};
        int more = 0;
        m_query->moveAlongSurface(visited[count - 1], &near.x, &inside.x, m_groundOnly.get(), &reached.x,
                                  &visited[count - 1], &more, mostVisited - count + 1);
        count += std::max(0, more - 1);
    }
    const auto costsNoExtra = [&](PolygonRef polygon) { return isPlain(m_layer.detour(), polygon); };
    if (!std::all_of(visited.begin(), visited.begin() + count, costsNoExtra) ||
        std::ranges::find(corridor.polygons, visited[count - 1]) == corridor.polygons.end())
        return false;
    mergeInto(corridor, visited, count, dtMergeCorridorStartShortcut);
    return true;
}

void NavQuery::straighten(Corridor& corridor, glm::vec3 from) const
{
    std::array<NavCorner, 6> buffer;
    const std::span<const PolygonRef> all = corridor.polygons;
    const std::span<NavCorner> ahead =
        corners(from, all.first(std::min<size_t>(all.size(), mostVisited)), corridor.end, buffer);
    const auto firstLink = std::ranges::find_if(ahead, [](const NavCorner& corner) { return corner.link != 0; });
    auto furthest = std::min(firstLink - ahead.begin(), std::ssize(ahead) - 1);
    while (furthest > 1 && !cutAcross(corridor, from, ahead[furthest]))
        --furthest;
}

void NavQuery::straightenAll(Corridor& corridor, glm::vec3 from) const
{
    std::vector<PolygonRef> done;
    std::array<NavCorner, 2> buffer;
    for (size_t turns = corridor.polygons.size(); turns > 0; --turns) {
        straighten(corridor, from);
        const std::span<NavCorner> next = corners(from, corridor.polygons, corridor.end, buffer);
        const auto entered =
            next.size() == 2 ? std::ranges::find(corridor.polygons, next[1].polygon) : corridor.polygons.end();
        if (entered == corridor.polygons.end() || entered == corridor.polygons.begin())
            break;
        const auto rest = entered + (next[1].link ? 1 : 0);
        from = next[1].link ? leapOver(next[1].link).to : next[1].point;
        done.insert(done.end(), corridor.polygons.begin(), rest);
        corridor.polygons.erase(corridor.polygons.begin(), rest);
    }
    corridor.polygons.insert(corridor.polygons.begin(), done.begin(), done.end());
    cutLoops(corridor.polygons);
}

} // namespace skerry
