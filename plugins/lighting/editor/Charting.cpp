#include "plugins/lighting/editor/Charting.h"

#include "plugins/lighting/editor/Packing.h"

#include <meshoptimizer.h>

#include <numeric>

namespace skerry::light {

namespace {

/// The cosine of the most that a chart's triangles may lean from its first.
constexpr float flatness = 0.77F;
constexpr int none = -1;

struct Chart {
    std::vector<int> triangles;
    glm::vec3 normal{};
    glm::mat3x2 flatten{}; ///< To texels.
    glm::vec2 least{};
    glm::ivec2 size{};
};

class Charter {
public:
    Charter(const Mesh& mesh, glm::vec3 scale) : m_mesh(mesh), m_scale(scale), m_chartOf(mesh.indices.size() / 3, none)
    {
        findNeighbours();
        std::vector<int> seeds(m_chartOf.size());
        std::iota(seeds.begin(), seeds.end(), 0);
        std::vector<float> areas;
        for (const int triangle : seeds) {
            const Triangle corners = cornersOf(triangle);
            const glm::vec3 cross = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
            areas.push_back(glm::length(cross));
            m_normals.push_back(areas.back() > 0 ? cross / areas.back() : glm::vec3(0));
        }
        std::ranges::stable_sort(seeds, std::greater(), [&](int triangle) { return areas[triangle]; });
        for (const int seed : seeds) {
            if (m_chartOf[seed] == none)
                grow(seed);
        }
    }

    std::optional<Charts> layOut() const
    {
        std::vector<glm::ivec2> sizes;
        std::ranges::transform(m_charts, std::back_inserter(sizes), &Chart::size);
        const auto packing = pack(sizes, widestLightmap);
        if (!packing)
            return std::nullopt;
        Charts charts{{}, packing->size, {{}}, {}};
        Charts::Cut& cut = charts.cuts.front();
        cut.indices.resize(m_mesh.indices.size());
        std::vector<std::pair<int, uint32_t>> latest(m_mesh.vertices.size(), {none, 0});
        for (int number = 0; number < std::ssize(m_charts); ++number) {
            const Chart& chart = m_charts[number];
            for (const int triangle : chart.triangles) {
                for (int slot = 3 * triangle; slot < 3 * triangle + 3; ++slot) {
                    auto& [owner, vertex] = latest[m_mesh.indices[slot]];
                    if (std::exchange(owner, number) != number) {
                        vertex = static_cast<uint32_t>(cut.sources.size());
                        cut.sources.push_back(m_mesh.indices[slot]);
                        cut.places.push_back(chart.flatten * pointOf(slot) - chart.least +
                                             glm::vec2(packing->corners[number]) + 0.5F);
                    }
                    cut.indices[slot] = vertex;
                }
            }
        }
        findSeams(charts);
        return charts;
    }

private:
    static int nextSlot(int slot) { return slot % 3 == 2 ? slot - 2 : slot + 1; }
    glm::vec3 pointOf(int slot) const { return m_mesh.vertices[m_mesh.indices[slot]].position * m_scale; }
    Triangle cornersOf(int triangle) const
    {
        return {pointOf(3 * triangle), pointOf(3 * triangle + 1), pointOf(3 * triangle + 2)};
    }

    /// Edges meet by position, whatever else their vertices have.
    void findNeighbours()
    {
        std::vector<uint32_t> welded(m_mesh.indices.size());
        meshopt_generateShadowIndexBuffer(welded.data(), m_mesh.indices.data(), welded.size(), m_mesh.vertices.data(),
                                          m_mesh.vertices.size(), sizeof(glm::vec3), sizeof(Vertex));
        std::vector<std::pair<uint64_t, int>> edges;
        for (int slot = 0; slot < std::ssize(welded); ++slot) {
            const auto [low, high] = std::minmax(welded[slot], welded[nextSlot(slot)]);
            edges.emplace_back(uint64_t{low} << 32U | high, slot);
        }
        std::ranges::sort(edges);
        m_across.assign(welded.size(), none);
        for (size_t i = 1; i < edges.size(); ++i) {
            const int one = edges[i - 1].second;
            const int other = edges[i].second;
            if (edges[i].first == edges[i - 1].first && m_across[one] == none && welded[one] != welded[other]) {
                m_across[one] = other;
                m_across[other] = one;
            }
        }
    }

    /// Claims the cells under a triangle, unless the chart has them at another depth, as a spiral ramp would.
    static bool claim(const Triangle& corners, const glm::mat3& frame, std::unordered_map<uint64_t, float>& depths)
    {
        constexpr float cell = 4;
        const Triangle local{corners[0] * frame / cell, corners[1] * frame / cell, corners[2] * frame / cell};
        const int steps =
            1 + static_cast<int>(std::max({glm::distance(local[0], local[1]), glm::distance(local[0], local[2]),
                                           glm::distance(local[1], local[2])}));
        std::vector<std::pair<uint64_t, float>> wanted;
        for (int i = 0; i <= steps; ++i) {
            for (int j = 0; i + j <= steps; ++j) {
                const glm::vec3 point = local[0] + ((local[1] - local[0]) * static_cast<float>(i) +
                                                    (local[2] - local[0]) * static_cast<float>(j)) /
                                                       static_cast<float>(steps);
                wanted.emplace_back(keyOfNode({glm::floor(glm::vec2(point)), 0}), point.z);
                if (const auto taken = depths.find(wanted.back().first);
                    taken != depths.end() && std::abs(taken->second - point.z) > 1.25F)
                    return false;
            }
        }
        depths.insert(wanted.begin(), wanted.end());
        return true;
    }

    void grow(int seed)
    {
        const auto number = static_cast<int>(m_charts.size());
        Chart& chart = m_charts.emplace_back(Chart{{seed}, m_normals[seed] == glm::vec3(0) ? up : m_normals[seed]});
        const glm::mat3 frame = frameAround(chart.normal, {});
        std::unordered_map<uint64_t, float> depths;
        claim(cornersOf(seed), frame, depths);
        m_chartOf[seed] = number;
        for (size_t next = 0; next < chart.triangles.size(); ++next) {
            for (int edge = 0; edge < 3; ++edge) {
                const int slot = m_across[3 * chart.triangles[next] + edge];
                const int other = slot / 3;
                if (slot == none || m_chartOf[other] != none ||
                    (glm::dot(m_normals[other], chart.normal) < flatness && m_normals[other] != glm::vec3(0)) ||
                    !claim(cornersOf(other), frame, depths))
                    continue;
                m_chartOf[other] = number;
                chart.triangles.push_back(other);
            }
        }
        fit(chart, cornersOf(seed));
    }

    static glm::mat3 frameAround(glm::vec3 normal, glm::vec3 along)
    {
        glm::vec3 second = directionOf(glm::cross(normal, along));
        if (second == glm::vec3(0))
            second = glm::normalize(glm::cross(normal, std::abs(normal.x) < 0.7F ? glm::vec3(1, 0, 0) : up));
        return {glm::cross(second, normal), second, normal};
    }

    /// Turned to the edge that wastes least, and stretched so that texels' middles lie on its borders.
    void fit(Chart& chart, const Triangle& seed) const
    {
        float smallest = std::numeric_limits<float>::infinity();
        for (int edge = 0; edge < 3; ++edge) {
            const glm::mat3 frame = frameAround(chart.normal, seed[(edge + 1) % 3] - seed[edge]);
            Bounds extent;
            for (const int triangle : chart.triangles) {
                for (const glm::vec3& corner : cornersOf(triangle))
                    extent.add(corner * frame);
            }
            const glm::vec2 size = glm::max(glm::vec2(extent.size()), 1e-4F);
            const glm::vec2 whole = glm::max(glm::ceil(size - 0.01F), 1.0F);
            if (const float cost = whole.x * whole.y + size.x * size.y; cost < smallest) {
                smallest = cost;
                const glm::vec2 stretch = whole / size;
                chart.flatten = glm::transpose(glm::mat2x3(frame[0] * stretch.x, frame[1] * stretch.y));
                chart.least = glm::vec2(extent.min) * stretch;
                chart.size = glm::ivec2(whole) + 1;
            }
        }
    }

    void findSeams(Charts& charts) const
    {
        const Charts::Cut& cut = charts.cuts.front();
        const auto normalAt = [&](int slot) { return m_mesh.vertices[m_mesh.indices[slot]].normal; };
        const auto placeOf = [&](int slot) { return cut.places[cut.indices[slot]]; };
        for (int slot = 0; slot < std::ssize(m_across); ++slot) {
            const int other = m_across[slot];
            if (other > slot && m_chartOf[other / 3] != m_chartOf[slot / 3] &&
                glm::dot(normalAt(slot), normalAt(nextSlot(other))) > 0.95F)
                charts.seams.push_back(
                    {placeOf(slot), placeOf(nextSlot(slot)), placeOf(nextSlot(other)), placeOf(other)});
        }
    }

    const Mesh& m_mesh;
    glm::vec3 m_scale;
    std::vector<int> m_across; ///< For each edge, by the slot of its first index: the one that runs back along it.
    std::vector<glm::vec3> m_normals;
    std::vector<int> m_chartOf;
    std::vector<Chart> m_charts;
};

/// A coarse level is seen from afar, so each of its triangles takes the light of one point of the whole mesh.
Charts::Cut borrowPlaces(const Mesh& coarse, const Mesh& whole, const Charts::Cut& cut)
{
    std::vector<std::pair<glm::vec3, size_t>> middles;
    const auto middleAndNormal = [](const Mesh& mesh, size_t slot) {
        const auto at = [&](size_t corner) { return mesh.vertices[mesh.indices[slot + corner]].position; };
        return std::pair((at(0) + at(1) + at(2)) / 3.0F, directionOf(glm::cross(at(1) - at(0), at(2) - at(0))));
    };
    for (size_t slot = 0; slot < whole.indices.size(); slot += 3)
        middles.emplace_back(middleAndNormal(whole, slot).first, slot);
    std::ranges::stable_sort(middles, {}, [](const auto& entry) { return entry.first.x; });

    const float turnCost = 0.1F * glm::length(whole.bounds.size());
    Charts::Cut borrowed{coarse.indices, {}, std::vector<uint32_t>(coarse.indices.size())};
    std::iota(borrowed.indices.begin(), borrowed.indices.end(), 0);
    for (size_t slot = 0; slot < coarse.indices.size(); slot += 3) {
        const auto [middle, normal] = middleAndNormal(coarse, slot);
        const auto start =
            std::ranges::lower_bound(middles, middle.x, {}, [](const auto& entry) { return entry.first.x; }) -
            middles.begin();
        float least = std::numeric_limits<float>::max();
        size_t nearest = 0;
        for (const int step : {1, -1}) {
            for (auto i = step > 0 ? start : start - 1;
                 i >= 0 && i < std::ssize(middles) && std::abs(middles[i].first.x - middle.x) < least; i += step) {
                const float distance = glm::distance(middles[i].first, middle);
                const float cost =
                    distance < least
                        ? distance + turnCost * (1 - glm::dot(normal, middleAndNormal(whole, middles[i].second).second))
                        : least;
                if (cost < least)
                    std::tie(least, nearest) = std::pair(cost, middles[i].second);
            }
        }
        const auto placeOf = [&](size_t corner) { return cut.places[cut.indices[nearest + corner]]; };
        borrowed.places.insert(borrowed.places.end(), 3, (placeOf(0) + placeOf(1) + placeOf(2)) / 3.0F);
    }
    return borrowed;
}

} // namespace

std::optional<Charts> makeCharts(const Mesh& mesh, glm::vec3 scale)
{
    const glm::vec3 extent = mesh.bounds.size() * scale;
    scale *= std::min(1.0F, (widestLightmap - 8) / std::max({extent.x, extent.y, extent.z, 1.0F}));
    for (int attempt = 0; attempt < 8; ++attempt, scale *= 0.7F) {
        if (auto charts = Charter(mesh, scale).layOut()) {
            for (const Mesh& level : mesh.coarser)
                charts->cuts.push_back(borrowPlaces(level, mesh, charts->cuts.front()));
            return charts;
        }
    }
    return std::nullopt;
}

} // namespace skerry::light
