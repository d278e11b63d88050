#pragma once

#include "runtime/draw/Frame.h"
#include "runtime/render/Preset.h"

namespace skerry {

/// Where the sun's shadow maps lie: squares of growing size ahead of the camera, as the sun sees them.
class SunShadow {
public:
    struct Cascade {
        glm::vec2 center{};
        float radius = 0;
        float texel = 0; ///< Metres.
    };

    SunShadow() = default;

    /// `nearest` is how far away the first thing in view is; from high above, the squares move out and grow.
    SunShadow(const Frame& frame, const Preset& preset, float nearest);

    /// From the level to metres across the sun's view, and depth from -1 to 1.
    const glm::mat4& toSun() const { return m_toSun; }

    /// None if there is no sun.
    const std::vector<Cascade>& cascades() const { return m_cascades; }

    /// A bit for each cascade in which something there would leave a mark.
    unsigned cascadesOver(const Bounds& bounds) const;

private:
    glm::mat4 m_toSun{1};
    std::vector<Cascade> m_cascades;
};

} // namespace skerry
