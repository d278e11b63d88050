#include "editor/pipeline/MeshPiece.h"

#include <meshoptimizer.h>

#include <numeric>

namespace skerry {

namespace {

using Indices = MeshPiece::Indices;

/// With less of its surface left, a piece has begun to vanish.
constexpr float leastAreaKept = 0.62F;

struct WeldKey {
    glm::vec3 position;
    glm::vec2 uv;
    glm::u8vec4 color;
};

/// A simplifier keeps every seam, and on a flat-shaded model each edge is one. So it is given corners that are joined
/// whatever their normals, and each corner of the result goes back to the original that suits it best.
class Welding {
public:
    Welding(const Mesh& mesh, const Indices& indices, bool keepsSeams) : m_mesh(mesh), m_joined(indices.size())
    {
        std::vector<WeldKey> keys;
        keys.reserve(indices.size());
        for (const uint32_t index : indices) {
            const Vertex& vertex = mesh.vertices[index];
            // Adding zero turns -0 into 0, as keys are compared by their bytes.
            keys.push_back({vertex.position + 0.0F, keepsSeams ? vertex.uv : glm::vec2(0),
                            keepsSeams ? vertex.color : glm::u8vec4(0)});
        }
        m_positions.resize(meshopt_generateVertexRemap(m_joined.data(), nullptr, keys.size(), keys.data(), keys.size(),
                                                       sizeof(WeldKey)));
        m_firstOriginal.resize(m_positions.size() + 1);
        for (size_t i = 0; i < indices.size(); ++i) {
            m_positions[m_joined[i]] = keys[i].position;
            ++m_firstOriginal[m_joined[i]];
        }
        std::partial_sum(m_firstOriginal.begin(), m_firstOriginal.end(), m_firstOriginal.begin());
        m_originals.resize(indices.size());
        for (size_t i = 0; i < indices.size(); ++i)
            m_originals[--m_firstOriginal[m_joined[i]]] = indices[i];
    }

    const Indices& joined() const { return m_joined; }
    size_t cornerCount() const { return m_positions.size(); }

    Indices simplified(float error) const
    {
        const float* positions = &m_positions.front().x;
        const float scale = std::max(meshopt_simplifyScale(positions, m_positions.size(), sizeof(glm::vec3)), 1e-9F);
        Indices indices(m_joined.size());
        indices.resize(meshopt_simplify(indices.data(), m_joined.data(), m_joined.size(), positions, m_positions.size(),
                                        sizeof(glm::vec3), 0, error / scale, 0, nullptr));
        for (size_t i = 0; i < indices.size(); i += 3)
            unweld(std::span(indices).subspan(i, 3));
        return indices;
    }

private:
    void unweld(std::span<uint32_t> corners) const
    {
        const glm::vec3 origin = m_positions[corners[0]];
        const glm::vec3 normal = glm::cross(m_positions[corners[1]] - origin, m_positions[corners[2]] - origin);
        for (uint32_t& corner : corners) {
            const std::span originals(&m_originals[m_firstOriginal[corner]],
                                      m_firstOriginal[corner + 1] - m_firstOriginal[corner]);
            corner = std::ranges::max(
                originals, {}, [&](uint32_t original) { return glm::dot(m_mesh.vertices[original].normal, normal); });
        }
    }

    const Mesh& m_mesh;
    Indices m_joined;
    std::vector<glm::vec3> m_positions;
    Indices m_originals;     ///< The mesh's vertices, by the corner that they were joined into.
    Indices m_firstOriginal; ///< Where each corner's begin.
};

} // namespace

std::vector<MeshPiece> MeshPiece::piecesOf(const Mesh& mesh)
{
    const Welding welding(mesh, mesh.indices, false);
    const Indices& corners = welding.joined();
    Indices leaders(welding.cornerCount());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](uint32_t corner) {
        while (leaders[corner] != corner)
            corner = leaders[corner] = leaders[leaders[corner]];
        return corner;
    };
    for (size_t i = 0; i < corners.size(); ++i) {
        const uint32_t first = leaderOf(corners[i - i % 3]);
        leaders[leaderOf(corners[i])] = first;
    }

    std::vector<MeshPiece> pieces;
    std::vector<size_t> numbers(leaders.size());
    for (size_t i = 0; i < corners.size(); ++i) {
        size_t& number = numbers[leaderOf(corners[i])];
        if (number == 0) {
            pieces.push_back(MeshPiece(mesh));
            number = pieces.size();
        }
        pieces[number - 1].m_whole.push_back(mesh.indices[i]);
    }
    for (MeshPiece& piece : pieces) {
        piece.m_indices = piece.m_whole;
        piece.m_wholeArea = piece.areaOf(piece.m_whole);
    }
    return pieces;
}

float MeshPiece::areaOf(const Indices& indices) const
{
    float area = 0;
    for (size_t i = 0; i < indices.size(); i += 3) {
        const auto corner = [&](size_t offset) { return m_mesh->vertices[indices[i + offset]].position; };
        area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    return area;
}

void MeshPiece::coarsen(float error, bool keepsSeams)
{
    if (m_wholeArea < 2 * error * error)
        m_indices.clear();
    if (m_indices.size() <= 6)
        return;
    const Welding welding(*m_mesh, m_indices, keepsSeams);
    for (const float share : {1.0F, 0.6F, 0.3F}) {
        if (Indices fewer = welding.simplified(error * share); areaOf(fewer) >= leastAreaKept * m_wholeArea) {
            m_indices = std::move(fewer);
            return;
        }
    }
}

} // namespace skerry
