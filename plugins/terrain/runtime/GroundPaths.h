#pragma once

#include "plugins/terrain/runtime/Ground.h"

namespace skerry {

/// The short, straight pieces of a path's spline.
std::vector<glm::vec3> courseOf(const GroundPath& path);

/// How far along a line from `from` to `to`, from 0 to 1, a point is nearest when seen from above.
float shareAlong(glm::vec3 from, glm::vec3 to, glm::vec3 point);

/// The paths of a terrain, ready to be laid over its ground.
class GroundPaths {
public:
    GroundPaths() = default;
    GroundPaths(const std::vector<GroundPath>& paths, const GroundScale& scale);

    /// All the samples that they can change.
    std::vector<Area> areas() const;

    /// Levels, paints and clears the samples of one tile.
    void lay(glm::ivec2 tile, Ground& ground) const;

private:
    struct Piece {
        glm::vec3 from;
        glm::vec3 to;
        Area area;
    };

    struct Course {
        GroundPath path;
        std::vector<Piece> pieces;
    };

    std::vector<Course> m_courses;
};

} // namespace skerry
