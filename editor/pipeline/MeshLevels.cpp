#include "editor/pipeline/MeshLevels.h"

#include <meshoptimizer.h>

namespace skerry {

namespace {

using Indices = std::vector<uint32_t>;

/// What each level may be off by, as a share of the model's size.
constexpr std::array levelErrors{0.003F, 0.009F, 0.022F, 0.05F};

constexpr size_t fewestTrianglesWorthALevel = 60;
constexpr float leastSaving = 0.3F;

/// A simplifier keeps every seam, and on a flat-shaded model each edge is one. So it is given vertices that are joined
/// whatever their normals, and each corner of the result goes back to the original that suits it best.
class Welding {
public:
    Welding(const Model::PartData& part, bool keepsSeams)
        : m_vertices(part.resting.vertices), m_joined(m_vertices.size())
    {
        struct Key {
            glm::vec3 position;
            glm::vec2 uv;
            float bone;
        };
        std::vector<Key> keys;
        keys.reserve(m_vertices.size());
        for (size_t i = 0; i < m_vertices.size(); ++i)
            keys.push_back({m_vertices[i].position + 0.0F, keepsSeams ? m_vertices[i].uv : glm::vec2(),
                            part.skinned.skin.empty() ? 0 : part.skinned.skin[i].bones.x});
        m_originals.resize(
            meshopt_generateVertexRemap(m_joined.data(), nullptr, keys.size(), keys.data(), keys.size(), sizeof(Key)));
        m_positions.resize(m_originals.size());
        for (uint32_t i = 0; i < m_joined.size(); ++i) {
            m_originals[m_joined[i]].push_back(i);
            m_positions[m_joined[i]] = m_vertices[i].position;
        }
    }

    /// Adds to `error` how far the result strays, which is at most `allowed`.
    Indices simplified(Indices indices, float allowed, float& error) const
    {
        for (uint32_t& index : indices)
            index = m_joined[index];
        const float* positions = &m_positions.front().x;
        const float scale = std::max(meshopt_simplifyScale(positions, m_positions.size(), sizeof(glm::vec3)), 1e-9F);
        float strayed = 0;
        indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), positions, m_positions.size(),
                                        sizeof(glm::vec3), 0, allowed / scale, 0, &strayed));
        error += strayed * scale;
        for (size_t i = 0; i < indices.size(); i += 3)
            unweld(std::span(indices).subspan(i, 3));
        return indices;
    }

private:
    void unweld(std::span<uint32_t> corners) const
    {
        const glm::vec3 origin = m_positions[corners[0]];
        const glm::vec3 normal = glm::cross(m_positions[corners[1]] - origin, m_positions[corners[2]] - origin);
        for (uint32_t& corner : corners)
            corner = std::ranges::max(m_originals[corner], {},
                                      [&](uint32_t original) { return glm::dot(m_vertices[original].normal, normal); });
    }

    const std::vector<Vertex>& m_vertices;
    Indices m_joined;
    std::vector<Indices> m_originals;
    std::vector<glm::vec3> m_positions;
};

/// Those triangles of a mesh, with only the vertices that they use.
Mesh excerptOf(const Mesh& whole, const Indices& indices, float error)
{
    constexpr uint32_t unused = std::numeric_limits<uint32_t>::max();
    Mesh level;
    level.error = error;
    Indices places(whole.vertices.size(), unused);
    for (const uint32_t index : indices) {
        if (places[index] == unused) {
            places[index] = static_cast<uint32_t>(level.vertices.size());
            level.addVertex(whole.vertices[index]);
            if (!whole.skin.empty())
                level.skin.push_back(whole.skin[index]);
        }
        level.indices.push_back(places[index]);
    }
    return level;
}

void addLevels(Model::PartData& part, float modelSize)
{
    if (part.resting.indices.size() / 3 < fewestTrianglesWorthALevel)
        return;
    // Torn textures show from afar, so their seams are given up last.
    const Welding loose(part, false);
    const auto seamed = part.finish.texture >= 0 ? std::optional(Welding(part, true)) : std::nullopt;
    Indices indices = part.resting.indices;
    float error = 0;
    for (const float share : levelErrors) {
        const Welding& welding = seamed && share < 0.02F ? *seamed : loose;
        float newError = error;
        Indices fewer = welding.simplified(indices, share * modelSize, newError);
        if (fewer.empty() || static_cast<float>(fewer.size()) > (1 - leastSaving) * static_cast<float>(indices.size()))
            continue;
        indices = std::move(fewer);
        error = newError;
        part.resting.coarser.push_back(excerptOf(part.resting, indices, error));
        if (!part.skinned.indices.empty())
            part.skinned.coarser.push_back(excerptOf(part.skinned, indices, error));
    }
}

} // namespace

void addLevelsOfDetail(Model::Data& model)
{
    Bounds bounds;
    for (const Model::PartData& part : model.parts)
        bounds.add(part.resting.bounds);
    const glm::vec3 size = bounds.size();
    for (Model::PartData& part : model.parts)
        addLevels(part, std::max({size.x, size.y, size.z}));
}

} // namespace skerry
