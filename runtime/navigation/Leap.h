#pragma once

#include "runtime/core/Geometry.h"

namespace skerry {

/// What a character can do besides walking.
struct Agility {
    bool takesLinks = false;
    float jumpHeight = 0;
    float speed = 0;

    void fields(auto& archive) { archive(takesLinks, jumpHeight, speed); }
};

/// One way over a link: some steps to the edge, a flight under gravity, and some steps back onto the navmesh.
struct Leap {
    glm::vec3 from{};
    glm::vec3 to{};
    float rise = 0; ///< The top of the arc, above the higher end.
    float runUp = 0;
    float runOut = 0;

    glm::vec3 takeOff() const { return from + directionOf(flattened(to - from)) * runUp; }
    glm::vec3 touchDown() const { return to - directionOf(flattened(to - from)) * runOut; }
    glm::vec3 launchVelocity() const;
    float flightSeconds() const;
    glm::vec3 inFlight(float seconds) const;

    /// From end to end, for display.
    std::vector<glm::vec3> outline() const;

    void fields(auto& archive) { archive(from, to, rise, runUp, runOut); }
};

} // namespace skerry
