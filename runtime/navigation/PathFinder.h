#pragma once

#include "runtime/navigation/Leap.h"

#include <memory>

namespace skerry {

class NavMesh;
class NavQuery;

/// One of the sizes of agent that a navmesh is baked for, in the order of its settings.
enum class SizeClass : uint8_t { Standard };

struct Path {
    std::vector<glm::vec3> points; ///< Corners, from the start.
    bool isComplete = false;       ///< If not, the points lead as near to the goal as the search came.
    bool ranOutOfNodes = false;    ///< The search gave up, though there is a way.
    std::vector<Leap> leaps{};     ///< In order. Each leads from one of the points to the next.

    float length() const;
};

/// Searches a navmesh. No search leaves anything behind that affects the next. Use it from one thread.
class PathFinder {
public:
    /// Detour's limit.
    static constexpr int mostNodes = 65535;

    /// `nodeBudget` bounds the work of one search.
    PathFinder(std::shared_ptr<const NavMesh> mesh, int nodeBudget, SizeClass size = {});
    PathFinder(PathFinder&& other) noexcept;
    PathFinder& operator=(PathFinder&& other) noexcept;
    ~PathFinder();

    /// The nearest walkable point, looking `reach` to each side and up and down.
    std::optional<glm::vec3> nearestPoint(glm::vec3 point, glm::vec3 reach = {2, 4, 2}) const;

    /// Empty if the start is off the navmesh. By default it takes no links.
    Path findPath(glm::vec3 from, glm::vec3 to, const Agility& agility = {}) const;

    /// Whether there is a path, in a small part of the time that finding it would take.
    bool connects(glm::vec3 from, glm::vec3 to, const Agility& agility = {}) const;

    /// What a path that was found here amounts to, as a sentence.
    QString describe(const Path& path, glm::vec3 goal) const;

    /// For work on polygons.
    const NavQuery& query() const { return *m_query; }

private:
    std::unique_ptr<NavQuery> m_query;
};

} // namespace skerry
