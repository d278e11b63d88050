#pragma once

#include "plugins/lighting/editor/ProbeBaking.h"

namespace skerry::light {

/// The paths for each texel.
int samplesFor(BakeQuality quality);

/// One bake of a scene. It can be refined from one quality to the next, and gives the same as if it had gone straight
/// there.
class LightBaker {
public:
    /// With an `earlier` bake of the same conditions, only the surroundings of what has changed are traced.
    static Result<std::unique_ptr<LightBaker>> begin(const LightScene& scene, BakeQuality quality,
                                                     const LightBake* earlier, MeshTrees& trees, Progress& progress);

    /// Up to the quality that it was begun for.
    Result<std::shared_ptr<const LightBake>> refine(BakeQuality quality, Progress& progress);

    bool isWhole() const { return m_changes.isEverywhere(); }
    int texelsTraced() const { return m_texelsTraced; }

    const PathTracer& tracer() const { return *m_tracer; }

    /// One for each lightmap; empty where nothing is traced.
    const std::vector<TracedSheet>& sheets() const { return m_sheets; }

private:
    LightBaker(LightBake layout, Changes changes, const LightBake* earlier);

    void prepare(const LightScene& scene, const LightBake* earlier, MeshTrees& trees, const Progress& progress);
    void keepOrTrace(size_t lightmap, const LightBake* earlier, const Bounds& bounds,
                     const std::function<TexelSheet()>& texels);
    void paint(size_t lightmap, glm::u8vec4* atlas) const;

    LightBake m_bake;
    Changes m_changes;
    ProbeBaker m_probes;
    std::map<Hash, const Lightmap*> m_earlierLightmaps; ///< Only while it is being prepared.
    std::optional<PathTracer> m_tracer;
    std::vector<TracedSheet> m_sheets;
    std::vector<uint8_t> m_isKept; ///< For each lightmap: what is not traced has its earlier light.
    int m_texelsTraced = 0;
};

} // namespace skerry::light
