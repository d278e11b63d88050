#pragma once

#include "plugins/lighting/editor/PathTracer.h"
#include "runtime/core/Progress.h"

namespace skerry::light {

/// What the samples of one texel add up to.
struct Estimate {
    glm::vec3 sum{};
    float squares = 0; ///< Of the brightness.
    float sun = 0;
    uint16_t samples = 0;
    uint16_t backfaces = 0;

    glm::vec3 mean() const { return sum / static_cast<float>(std::max<int>(samples, 1)); }

    /// Inside a wall or under the ground.
    bool isBuried() const { return samples > 0 && backfaces >= samples - samples / 10; }

    void add(const PathTracer::Sample& sample);
};

inline float brightnessOf(glm::vec3 color)
{
    return (color.r + color.g + color.b) / 3;
}

/// A lightmap while it is being baked. The same seed and samples give the same light, on any number of threads.
struct TracedSheet : TexelSheet {
    uint64_t seed = 0;
    std::vector<Estimate> estimates{};

    uint64_t seedOf(int index) const { return Random(seed + static_cast<uint64_t>(index)).next(); }

    /// A point of a texel's own square, as far as that is known to be on its side of every wall.
    Spot spotWithin(int index, glm::vec2 place) const;

    /// These return early when cancelled.
    void link(const RayScene& rays, const Progress& progress);
    void traceSun(const PathTracer& tracer, int samplesAtEdges, const Progress& progress);

    /// Goes on from the samples that it has. Progress advances by one for each row.
    void traceAmbient(const PathTracer& tracer, int samples, Progress& progress);
};

} // namespace skerry::light
