#pragma once

#include "runtime/core/Hash.h"
#include "runtime/draw/Frame.h"

namespace skerry {

/// A part of a level that light depends on.
struct Occupant {
    Hash content{};
    Bounds bounds;

    void fields(auto& archive) { archive(content, bounds); }
};

/// Scenery that derives from this too is a height field, with one lightmap laid over it from above.
class LitGround {
public:
    /// Vertices in rows along X, in the colours of the ground. A cell is cut from its first corner to its last.
    struct Lattice {
        Mesh mesh;
        glm::ivec2 corners{};
    };

    virtual ~LitGround() = default;

    /// That of every draw of the ground, whose vertices run from 0 to groundExtent() on X and Z.
    virtual glm::mat4 groundTransform() const = 0;
    virtual glm::vec2 groundExtent() const = 0;

    virtual std::vector<Occupant> groundPatches() const = 0;
    virtual Lattice groundGrid() const = 0;

    /// What grows on it and casts shadows.
    virtual void drawStanding(Frame& frame) const = 0;
};

} // namespace skerry
