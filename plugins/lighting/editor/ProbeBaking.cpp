#include "plugins/lighting/editor/ProbeBaking.h"

#include <tbb/parallel_for.h>

namespace skerry::light {

namespace {

void lookAround(Probe& probe, const RayScene& rays, float spacing)
{
    constexpr int side = Probe::side;
    const glm::vec3 position = positionOfNode(probe.node, spacing);
    int backfaces = 0;
    int hits = 0;
    for (int face = 0; face < 6; ++face) {
        std::array<std::array<float, side + 1>, side + 1> corners{};
        for (int y = 0; y <= side; ++y) {
            for (int x = 0; x <= side; ++x) {
                const auto hit = rays.cast({position, Probe::directionThrough(face, glm::vec2(x, y))}, 2 * spacing);
                // A wall between four rays can be a little nearer than any of them.
                corners[y][x] = hit ? 0.95F * hit->distance / (2 * spacing) : 1;
                hits += hit ? 1 : 0;
                backfaces += hit && hit->isBackface ? 1 : 0;
            }
        }
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                probe.sights[(face * side + y) * side + x] = static_cast<uint8_t>(
                    255 * std::min({corners[y][x], corners[y][x + 1], corners[y + 1][x], corners[y + 1][x + 1]}));
        }
    }
    // Inside solids that overlap, as a crown's clumps do, most rays meet the front of another.
    const bool isEnclosed = hits == 6 * (side + 1) * (side + 1);
    probe.isBuried = (2 * backfaces > hits && backfaces > 25) || (isEnclosed && backfaces > 0) ? 1 : 0;
}

/// The mean light on the top and the four sides of something small.
glm::vec4 lightOfProbe(const Probe& probe, const PathTracer& tracer, float spacing, int samples)
{
    constexpr std::array<glm::vec3, 5> sides{{up, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
    constexpr int sunSamples = 4;
    const glm::vec3 position = positionOfNode(probe.node, spacing);
    const uint64_t seed = Random(keyOfNode(probe.node)).next();
    glm::vec4 light(0);
    for (int sample = 0; sample < samples; ++sample) {
        for (const glm::vec3& side : sides)
            light += glm::vec4(
                tracer.gather({position, side}, Dice(seed + static_cast<uint64_t>(&side - sides.data()), sample))
                    .ambient,
                0);
    }
    light /= static_cast<float>(samples) * sides.size();
    for (int sample = 0; sample < sunSamples && tracer.hasSun(); ++sample)
        light.a += tracer.seesSun({position}, Dice(seed, sample).first) ? 1.0F / sunSamples : 0;
    return light;
}

} // namespace

ProbeBaker::ProbeBaker(float spacing, const std::vector<Probe>& earlier, const Changes& changes)
    : m_spacing(spacing), m_probes(earlier)
{
    for (size_t i = 0; i < m_probes.size(); ++i) {
        m_nodes.insert(keyOfNode(m_probes[i].node));
        if (const glm::vec3 position = positionOfNode(m_probes[i].node, spacing); changes.touch({position, position}))
            m_stale.push_back(i);
    }
}

void ProbeBaker::cover(const TexelSheet& sheet)
{
    glm::vec3 latest(std::numeric_limits<float>::max());
    for (const Texel& texel : sheet.texels) {
        if (!texel.isUsed || texel.face.y < 0.5F || glm::distance(texel.position, latest) < m_spacing / 3)
            continue;
        latest = texel.position;
        for (const float height : {0.2F, 1.2F, 2.2F})
            cover(texel.position + up * height);
    }
}

void ProbeBaker::cover(glm::vec3 point)
{
    const glm::ivec3 cell = glm::floor(nodeSpace(point, m_spacing));
    if (!m_cells.insert(keyOfNode(cell)).second)
        return;
    for (int corner = 0; corner < 8; ++corner) {
        if (const glm::ivec3 node = cell + glm::ivec3(corner % 2, corner / 2 % 2, corner / 4);
            m_nodes.insert(keyOfNode(node)).second) {
            m_stale.push_back(m_probes.size());
            m_probes.push_back({node});
        }
    }
}

void ProbeBaker::trace(const PathTracer& tracer, int samples, const Progress& progress)
{
    tbb::parallel_for(size_t{0}, m_stale.size(), [&](size_t i) {
        Probe& probe = m_probes[m_stale[i]];
        if (progress.isCancelled())
            return;
        if (i >= m_sighted)
            lookAround(probe, tracer.rays(), m_spacing);
        if (probe.isBuried == 0)
            probe.light = lightOfProbe(probe, tracer, m_spacing, samples);
    });
    m_sighted = m_stale.size();
}

} // namespace skerry::light
