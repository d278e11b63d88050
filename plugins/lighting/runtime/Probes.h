#pragma once

#include "runtime/core/Geometry.h"

#include <unordered_map>

namespace skerry::light {

/// The light at one point of a grid, and how far that point sees each way.
struct Probe {
    static constexpr int side = 4; ///< Of each face of the cube of sights.

    glm::ivec3 node{};
    glm::vec4 light{};                             ///< Ambient light, and the share of the sun.
    std::array<uint8_t, 6 * side * side> sights{}; ///< The least free distance, where 255 is two spacings.
    uint32_t isBuried = 0;

    /// Through a point of a face, from 0 to `side` each way.
    static glm::vec3 directionThrough(int face, glm::vec2 place);
    static size_t sightToward(glm::vec3 way);
};

/// Nodes lie off the round coordinates that walls are built on.
glm::vec3 positionOfNode(glm::ivec3 node, float spacing);
glm::vec3 nodeSpace(glm::vec3 position, float spacing);
uint64_t keyOfNode(glm::ivec3 node);

/// Blends the probes around a point that can see it, so that no light comes through a wall.
class ProbeField {
public:
    /// The probes must outlive it.
    ProbeField(const std::vector<Probe>& probes, float spacing);

    /// Nothing where there are no probes.
    std::optional<glm::vec4> lightAt(glm::vec3 position) const;

private:
    float m_spacing;
    std::unordered_map<uint64_t, std::array<const Probe*, 8>> m_cells;
};

} // namespace skerry::light

template <>
inline constexpr bool skerry::isPlainData<skerry::light::Probe> = sizeof(skerry::light::Probe) == 128;
