#pragma once

#include "editor/tools/Tool.h"
#include "runtime/simulation/MovementTraits.h"

namespace skerry {

class Workbench;

/// The corners of the faces of a solid's top.
std::vector<glm::vec3> topCorners(const GeometrySource& platform);

/// The closed line around `corners` where a jump from them comes down to `rise` above them. Empty if none gets there.
std::vector<glm::vec3> reachOutline(std::span<const glm::vec3> corners, const MovementTraits& traits, float speed,
                                    float rise);

/// How far and how high the player can jump from the selected platform.
class JumpReach : public Overlay {
public:
    explicit JumpReach(const Workbench& bench) : m_bench(bench) {}

    void draw(Frame& frame) override;

private:
    const Workbench& m_bench;
};

} // namespace skerry
