#include "plugins/lighting/editor/Texels.h"

#include <tbb/parallel_for.h>

namespace skerry::light {

namespace {

using FlatTriangle = std::array<glm::vec2, 3>;

float cross2(glm::vec2 one, glm::vec2 other)
{
    return one.x * other.y - one.y * other.x;
}

/// The weights of the corners at the triangle's nearest point, and how far that is.
std::pair<glm::vec3, float> nearestOn(const FlatTriangle& flat, glm::vec2 point)
{
    const glm::vec3 weights =
        glm::vec3(cross2(flat[1] - point, flat[2] - point), cross2(flat[2] - point, flat[0] - point),
                  cross2(flat[0] - point, flat[1] - point)) /
        cross2(flat[1] - flat[0], flat[2] - flat[0]);
    if (weights.x >= 0 && weights.y >= 0 && weights.z >= 0)
        return {weights, 0};
    std::pair<glm::vec3, float> nearest{{}, std::numeric_limits<float>::max()};
    for (int from = 0; from < 3; ++from) {
        const int to = (from + 1) % 3;
        const glm::vec2 edge = flat[to] - flat[from];
        const float along = std::clamp(glm::dot(point - flat[from], edge) / glm::dot(edge, edge), 0.0F, 1.0F);
        if (const float distance = glm::distance(point, flat[from] + edge * along); distance < nearest.second) {
            nearest = {{}, distance};
            nearest.first[from] = 1 - along;
            nearest.first[to] = along;
        }
    }
    return nearest;
}

/// A triangle in the level.
class Facet {
public:
    Facet(const std::array<const Vertex*, 3>& corners, const glm::mat4& transform, const glm::mat3& normals)
    {
        for (int i = 0; i < 3; ++i) {
            m_positions[i] = transformPoint(transform, corners[i]->position);
            m_normals[i] = normals * corners[i]->normal;
        }
        const glm::vec3 cross = glm::cross(m_positions[1] - m_positions[0], m_positions[2] - m_positions[0]);
        m_doubleArea = glm::length(cross);
        m_face = cross / (glm::determinant(normals) < 0 ? -m_doubleArea : m_doubleArea);
    }

    bool hasArea() const { return m_doubleArea > 1e-12F; }

    /// A little inside the edges, or a point in a corner could lie behind the next wall.
    Texel at(glm::vec3 weights) const
    {
        constexpr float inset = 0.008F;
        for (int i = 0; i < 3; ++i)
            weights[i] = std::max(
                weights[i], std::min(0.3F, inset * glm::distance(m_positions[(i + 1) % 3], m_positions[(i + 2) % 3]) /
                                               m_doubleArea));
        weights /= weights.x + weights.y + weights.z;
        const glm::vec3 normal = glm::normalize(m_normals * weights);
        return {{m_positions * weights, glm::dot(normal, m_face) > 0.2F ? normal : m_face, m_face}, true};
    }

private:
    glm::mat3 m_positions{};
    glm::mat3 m_normals{};
    glm::vec3 m_face{};
    float m_doubleArea = 0;
};

glm::mat3 normalMatrixOf(const glm::mat4& transform)
{
    return glm::transpose(glm::inverse(glm::mat3(transform)));
}

} // namespace

TexelSheet texelsOf(const Mesh& mesh, const glm::mat4& transform, const Charts& charts)
{
    TexelSheet sheet{charts.size, std::vector<Texel>(charts.size.x * charts.size.y)};
    std::vector<float> distances(sheet.texels.size(), std::numbers::sqrt2_v<float>);
    const Charts::Cut& cut = charts.cuts.front();
    const glm::mat3 normals = normalMatrixOf(transform);
    for (size_t slot = 0; slot < cut.indices.size(); slot += 3) {
        const uint32_t* corners = &cut.indices[slot];
        const auto vertex = [&](int i) { return &mesh.vertices[cut.sources[corners[i]]]; };
        const Facet facet({vertex(0), vertex(1), vertex(2)}, transform, normals);
        const FlatTriangle flat{cut.places[corners[0]] - 0.5F, cut.places[corners[1]] - 0.5F,
                                cut.places[corners[2]] - 0.5F};
        if (!facet.hasArea() || cross2(flat[1] - flat[0], flat[2] - flat[0]) == 0)
            continue;
        const glm::ivec2 first =
            glm::max(glm::ivec2(glm::floor(glm::min(flat[0], glm::min(flat[1], flat[2])) + 0.01F)), 0);
        const glm::ivec2 last =
            glm::min(glm::ivec2(glm::ceil(glm::max(flat[0], glm::max(flat[1], flat[2])) - 0.01F)), sheet.size - 1);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const int index = y * sheet.size.x + x;
                if (distances[index] == 0)
                    continue;
                if (const auto [weights, distance] = nearestOn(flat, glm::vec2(x, y)); distance < distances[index]) {
                    distances[index] = distance;
                    sheet.texels[index] = facet.at(weights);
                }
            }
        }
    }
    return sheet;
}

TexelSheet texelsOf(const LitGround::Lattice& grid, const glm::mat4& transform, glm::ivec2 size)
{
    TexelSheet sheet{size, std::vector<Texel>(size.x * size.y)};
    const auto vertexAt = [&](glm::ivec2 corner) { return &grid.mesh.vertices[corner.y * grid.corners.x + corner.x]; };
    const auto levelOf = [](const Vertex* vertex) { return glm::vec2(vertex->position.x, vertex->position.z); };
    const glm::vec2 extent = levelOf(vertexAt(grid.corners - 1));
    const glm::vec2 step = levelOf(vertexAt({1, 1}));
    const glm::mat3 normals = normalMatrixOf(transform);
    tbb::parallel_for(0, size.y, [&](int y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::vec2 place = glm::vec2(x, y) / glm::vec2(size - 1) * extent;
            const glm::ivec2 cell = glm::min(glm::ivec2(place / step), grid.corners - 2);
            const Vertex* first = vertexAt(cell);
            const Vertex* last = vertexAt(cell + 1);
            const glm::vec2 share = (place - levelOf(first)) / (levelOf(last) - levelOf(first));
            sheet.texels[y * size.x + x] =
                share.y > share.x ? Facet({first, vertexAt(cell + glm::ivec2(0, 1)), last}, transform, normals)
                                        .at({1 - share.y, share.y - share.x, share.x})
                                  : Facet({first, last, vertexAt(cell + glm::ivec2(1, 0))}, transform, normals)
                                        .at({1 - share.x, share.y, share.x - share.y});
        }
    });
    return sheet;
}

} // namespace skerry::light
