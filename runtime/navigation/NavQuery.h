#pragma once

#include "runtime/core/Random.h"
#include "runtime/navigation/NavMesh.h"

class dtNavMeshQuery;
class dtQueryFilter;

namespace skerry {

/// A point on the navmesh, or none.
struct NavSpot {
    PolygonRef polygon = 0;
    glm::vec3 point{};

    explicit operator bool() const { return polygon != 0; }
    void fields(auto& archive) { archive(polygon, point); }
};

/// The polygons from where a walker stands to where it is going. Unlike Detour's, it can be copied.
struct Corridor {
    std::vector<PolygonRef> polygons{};
    glm::vec3 end{};
    bool isComplete = false; ///< If not, it ends as near to the goal as the search came.

    void fields(auto& archive) { archive(polygons, end, isComplete); }
};

struct NavCorner {
    glm::vec3 point{};
    PolygonRef link = 0;    ///< That starts here.
    PolygonRef polygon = 0; ///< That is entered here; none at the end.

    void fields(auto& archive) { archive(point, link, polygon); }
};

struct SearchOptions {
    Agility agility{};
    float haste = 1; ///< Above 1 the search is quicker, and its path at most so many times too long.
    int mostSteps = std::numeric_limits<int>::max();
    int stepsIfHopeless = 256; ///< For getting near a goal that is known to be out of reach.
};

struct NavSearch {
    Corridor corridor;
    int steps = 0;
    bool ranOutOfNodes = false;
};

/// Detour's queries on the polygons of one size. No call leaves anything behind that affects the next.
class NavQuery {
public:
    NavQuery(std::shared_ptr<const NavMesh> mesh, SizeClass size, int nodeBudget);
    ~NavQuery();

    const NavLayer& layer() const { return m_layer; }
    bool exists(PolygonRef polygon) const;

    NavSpot nearest(glm::vec3 point, glm::vec3 reach = {2, 4, 2}) const;
    bool connects(const NavSpot& from, const NavSpot& to, const Agility& agility) const;
    NavSearch search(const NavSpot& from, const NavSpot& to, const SearchOptions& options) const;

    /// One try at a spot in a disc that can be walked to from `origin`.
    NavSpot randomSpot(const NavSpot& origin, glm::vec3 center, float radius, Random& random) const;

    /// As many corners as fit in `buffer`, the start first.
    std::span<NavCorner> corners(glm::vec3 from, std::span<const PolygonRef> polygons, glm::vec3 end,
                                 std::span<NavCorner> buffer) const;
    Path pathAlong(glm::vec3 from, const Corridor& corridor) const;
    Leap leapOver(PolygonRef link) const;

    /// Moves a short way toward a point, along whatever is in the way. The corridor's start follows.
    NavSpot slide(const NavSpot& from, glm::vec3 to, Corridor& corridor) const;

    /// Leads the corridor on to a goal that has moved a short way. False if that cannot be walked straight.
    bool moveEnd(Corridor& corridor, const NavSpot& goal) const;

    /// Cuts out the corridor's first bends if the way to a later corner of it is straight and costs no extra.
    void straighten(Corridor& corridor, glm::vec3 from) const;
    void straightenAll(Corridor& corridor, glm::vec3 from) const;

private:
    void cutLoops(std::vector<PolygonRef>& polygons) const;
    NavSpot slideWithin(const NavSpot& from, glm::vec3 to, Corridor& corridor) const;
    bool cutAcross(Corridor& corridor, glm::vec3 from, const NavCorner& corner) const;
    uint16_t barredTo(const Agility& agility) const;

    std::shared_ptr<const NavMesh> m_mesh;
    const NavLayer& m_layer;
    int m_nodeBudget;
    std::unique_ptr<dtNavMeshQuery> m_query;
    std::unique_ptr<dtQueryFilter> m_groundOnly;
};

} // namespace skerry
