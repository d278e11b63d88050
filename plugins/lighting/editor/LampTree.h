#pragma once

#include "plugins/lighting/editor/RayScene.h"
#include "runtime/core/Random.h"

namespace skerry::light {

/// Lamps and glowing triangles, in a tree that picks each about as often as it matters at a point. So hundreds of signs
/// are little noisier than one.
class LampTree {
public:
    LampTree(const std::vector<PointLight>& lamps, const std::vector<Surface>& surfaces);

    /// An estimate of their direct light. `choice` is even from 0 to 1.
    glm::vec3 lightAt(const Spot& spot, const RayScene& rays, float choice, Random& random) const;

private:
    struct Glow {
        Triangle corners;
        glm::vec3 color;
        bool isTwoSided;
    };

    struct Node {
        Bounds bounds;
        Bounds influence;
        float power = 0;
        int second = 0; ///< The first child follows at once. 0 for a leaf.
        int source = 0; ///< Lamps come first, then glows.
    };

    float importanceOf(const Node& node, const Spot& spot) const;

    void build(std::span<Node> leaves);

    std::vector<PointLight> m_lamps;
    std::vector<Glow> m_glows;
    std::vector<Node> m_nodes;
};

} // namespace skerry::light
