#pragma once

#include "plugins/terrain/runtime/Ground.h"

namespace skerry {

/// One touch of a brush, in the space of a terrain's entity.
struct Dab {
    glm::vec3 center{};
    float radius = 1;
    float falloff = 1;  ///< The share of the radius over which it fades.
    float strength = 1; ///< With the pen's pressure.
    int number = 0;     ///< Counts the dabs of a stroke.

    Area samples(const Ground& ground) const { return ground.samplesIn(Bounds{center, center}.grown(radius)); }

    /// From 1 in the core to 0 at the rim.
    float weightAt(float distance) const
    {
        const float inside = std::clamp((1 - distance / radius) / std::max(falloff, 1e-3F), 0.0F, 1.0F);
        return inside * inside * (3 - 2 * inside);
    }

    /// Calls `visit` with each sample under it and the strength there.
    template <typename Visit>
    void forEachSample(const Ground& ground, Visit visit) const
    {
        const glm::vec2 middle = ground.scale.sampleAt(center);
        const glm::vec2 cell = ground.scale.cell();
        samples(ground).forEach([&](glm::ivec2 sample) {
            const glm::vec2 offset = (glm::vec2(sample) - middle) * cell;
            if (const float squared = glm::dot(offset, offset); squared < radius * radius)
                visit(sample, strength * weightAt(std::sqrt(squared)));
        });
    }

    /// Calls `change` with the value of each sample under it, the sample, and the strength there.
    template <typename T, typename Change>
    void apply(Ground& ground, Raster<T> Ground::* raster, Change change) const
    {
        Excerpt<T> values = (ground.*raster).read(samples(ground));
        forEachSample(ground, [&](glm::ivec2 sample, float weight) { change(values[sample], sample, weight); });
        (ground.*raster).write(values);
    }
};

} // namespace skerry
