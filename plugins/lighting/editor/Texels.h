#pragma once

#include "plugins/lighting/runtime/LightBake.h"

namespace skerry::light {

/// A point on a surface, or in the air.
struct Spot {
    glm::vec3 position{};
    glm::vec3 normal{}; ///< As it is shaded.
    glm::vec3 face{};   ///< Of the triangle; zero in the air.

    /// Far enough off the surface that a ray does not hit it.
    glm::vec3 lifted() const
    {
        const glm::vec3 size = glm::abs(position);
        return position + face * (0.001F + 4e-6F * std::max({size.x, size.y, size.z}));
    }
};

struct Texel : Spot {
    bool isUsed = false;
    std::array<bool, 2> isLinked{}; ///< To the next across and the next down: one smooth surface, and no wall between.
};

/// The texels of one lightmap, in rows.
struct TexelSheet {
    glm::ivec2 size{};
    std::vector<Texel> texels;

    int stride(int axis) const { return axis == 0 ? 1 : size.x; }

    /// Whether a texel is linked to the one before (-1) or after (1) it.
    bool leads(int index, int axis, int way) const
    {
        const int first = way > 0 ? index : index - stride(axis);
        return first >= 0 && texels[first].isLinked[axis];
    }
};

/// Each texel that blending can reach stands for the nearest point of its chart.
TexelSheet texelsOf(const Mesh& mesh, const glm::mat4& transform, const Charts& charts);

TexelSheet texelsOf(const LitGround::Lattice& grid, const glm::mat4& transform, glm::ivec2 size);

} // namespace skerry::light
