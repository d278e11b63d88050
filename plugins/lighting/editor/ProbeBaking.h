#pragma once

#include "plugins/lighting/editor/Changes.h"
#include "plugins/lighting/editor/SheetTracing.h"

#include <unordered_set>

namespace skerry::light {

/// Chooses the nodes that get a probe, and traces them.
class ProbeBaker {
public:
    /// It keeps the earlier probes, and traces again those that the changes touch.
    ProbeBaker(float spacing, const std::vector<Probe>& earlier, const Changes& changes);

    /// Wherever something may stand, lie or hang by these texels.
    void cover(const TexelSheet& sheet);
    void cover(glm::vec3 point);

    /// Returns early when cancelled.
    void trace(const PathTracer& tracer, int samples, const Progress& progress);

    const std::vector<Probe>& probes() const { return m_probes; }

private:
    float m_spacing;
    std::vector<Probe> m_probes;
    std::vector<size_t> m_stale;
    std::unordered_set<uint64_t> m_nodes;
    std::unordered_set<uint64_t> m_cells;
    size_t m_sighted = 0; ///< How many of the stale ones have their sights.
};

} // namespace skerry::light
