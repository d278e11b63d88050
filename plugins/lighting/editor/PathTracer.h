#pragma once

#include "plugins/lighting/editor/LampTree.h"

namespace skerry::light {

/// The numbers that steer one sample, each even from 0 to 1.
class Dice {
public:
    /// `isSpread` covers the range evenly over the samples; otherwise they are plain chance.
    Dice(uint64_t seed, int sample, bool isSpread = true);

    glm::vec4 first{};
    Random rest;
};

/// Follows light through a scene, from any thread.
class PathTracer {
public:
    struct Sample {
        glm::vec3 ambient{};
        bool isBackface = false; ///< The first ray met the inside of something.
    };

    /// `surfaces` is all that casts a shadow.
    PathTracer(const LightScene& scene, std::vector<Surface> surfaces, MeshTrees& trees);

    const RayScene& rays() const { return m_rays; }
    bool hasSun() const { return m_daylight.sun != glm::vec3(0); }

    /// One estimate of all light but the direct sun.
    Sample gather(const Spot& spot, Dice dice) const;

    /// Whether one point of the sun's disc is seen.
    bool seesSun(const Spot& spot, glm::vec2 place) const;

private:
    Lighting m_daylight;
    int m_bounces;
    float m_sunSpread;
    RayScene m_rays;
    LampTree m_lamps;
};

} // namespace skerry::light
