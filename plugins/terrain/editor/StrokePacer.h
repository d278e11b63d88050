#pragma once

#include "runtime/core/Geometry.h"

#include <vector>

namespace skerry {

/// Spaces the dabs of a stroke by the way it goes and the time it takes, and never by how often it is asked.
class StrokePacer {
public:
    struct Touch {
        glm::vec3 point{};
        float pressure = 1;
    };

    static constexpr double dabsPerSecond = 30;

    /// The stroke makes one more dab for each `spacing` that it travels.
    StrokePacer(const Touch& start, float spacing) : m_way{start}, m_spacing(spacing) {}

    void moveTo(const Touch& touch) { m_way.push_back(touch); }

    /// The dabs of the moves since the last call, which took this long. The very first is at the start.
    std::vector<Touch> advance(float seconds);

private:
    std::vector<Touch> m_way;
    float m_spacing;
    double m_untilNext = 0; ///< In dabs.
};

} // namespace skerry
