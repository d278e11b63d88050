#pragma once

#include "runtime/navigation/NavMesh.h"

class dtNavMeshQuery;

namespace skerry {

struct Path {
    std::vector<glm::vec3> points; ///< Corners, from the start.
    bool isComplete = false;       ///< If not, the points lead as near to the goal as the search came.
    bool ranOutOfNodes = false;    ///< The search gave up, so there may still be a way.

    float length() const;
};

/// Searches a navmesh. No search leaves anything behind that affects the next. Use it from one thread.
class PathFinder {
public:
    /// Detour's limit.
    static constexpr int mostNodes = 65535;

    /// `nodeBudget` bounds the work of one search.
    PathFinder(std::shared_ptr<const NavMesh> mesh, int nodeBudget);
    ~PathFinder();

    /// The nearest walkable point, looking `reach` to each side and up and down.
    std::optional<glm::vec3> nearestPoint(glm::vec3 point, glm::vec3 reach = {2, 4, 2}) const;

    /// Empty if the start is off the navmesh.
    Path findPath(glm::vec3 from, glm::vec3 to) const;

private:
    std::shared_ptr<const NavMesh> m_mesh;
    std::unique_ptr<dtNavMeshQuery> m_query;
    mutable std::vector<unsigned> m_corridor; ///< Scratch space for polygon references.
};

} // namespace skerry
