#include "plugins/terrain/runtime/PatchLevels.h"

namespace skerry {

namespace {

constexpr int blockSide = 4;

/// As shares of the width of a cell.
constexpr std::array levelTolerances{0.012F, 0.1F, 0.3F};

/// How far the samples of a block are from a fan about its middle, in samples of height. Paint must not change in it.
float errorOfMerging(const Mesh& mesh, const Excerpt<uint32_t>& corners, glm::ivec2 first)
{
    constexpr int half = blockSide / 2;
    const auto vertexAt = [&](glm::ivec2 offset) -> const Vertex& {
        return mesh.vertices[corners.indexOf(first + half + offset)];
    };
    const Vertex& middle = vertexAt({});
    float worst = 0;
    for (int z = -half; z <= half; ++z) {
        for (int x = -half; x <= half; ++x) {
            if (vertexAt({x, z}).uv != middle.uv)
                return std::numeric_limits<float>::max();
            // It lies in the triangle from the middle to the corners a and b.
            const bool isAcross = std::abs(x) >= std::abs(z);
            const glm::ivec2 a =
                isAcross ? glm::ivec2(x < 0 ? -half : half, half) : glm::ivec2(half, z < 0 ? -half : half);
            const glm::ivec2 b = isAcross ? glm::ivec2(a.x, -half) : glm::ivec2(-half, a.y);
            const int out = std::max(std::abs(x), std::abs(z));
            const int along = isAcross ? z : x;
            const float rise = (vertexAt(a).position.y - middle.position.y) * static_cast<float>(out + along) +
                               (vertexAt(b).position.y - middle.position.y) * static_cast<float>(out - along);
            worst = std::max(worst, std::abs(middle.position.y + rise / blockSide - vertexAt({x, z}).position.y));
        }
    }
    return worst;
}

class LevelMaker {
public:
    LevelMaker(const Mesh& whole, const Excerpt<uint32_t>& corners, const Excerpt<float>& errors, float tolerance)
        : m_whole(whole), m_corners(corners), m_errors(errors), m_tolerance(tolerance), m_places(whole.vertices.size())
    {}

    Mesh make()
    {
        Area::ofSize(m_corners.area.last).forEach([&](glm::ivec2 cell) {
            if (!isMerged(cell / blockSide)) {
                addTriangle({cell + cellCorners[0], cell + cellCorners[1], cell + cellCorners[2]});
                addTriangle({cell + cellCorners[3], cell + cellCorners[4], cell + cellCorners[5]});
            } else if (cell % blockSide == glm::ivec2(0)) {
                addFan(cell);
            }
        });
        m_level.bounds = m_whole.bounds;
        return std::move(m_level);
    }

private:
    bool isMerged(glm::ivec2 block) const
    {
        return !m_errors.area.within({block, block}).isEmpty() && m_errors[block] <= m_tolerance;
    }

    /// Beside a block that is not merged it keeps every vertex, or there would be cracks.
    void addFan(glm::ivec2 first)
    {
        const glm::ivec2 middle = first + blockSide / 2;
        glm::ivec2 corner = first;
        for (const glm::ivec2 way : {glm::ivec2(0, 1), {1, 0}, {0, -1}, {-1, 0}}) {
            const int stride = isMerged(first / blockSide + glm::ivec2(-way.y, way.x)) ? blockSide : 1;
            for (int gone = 0; gone < blockSide; gone += stride, corner += way * stride)
                addTriangle({middle, corner, corner + way * stride});
        }
    }

    void addTriangle(const std::array<glm::ivec2, 3>& at)
    {
        const std::array originals{m_corners[at[0]], m_corners[at[1]], m_corners[at[2]]};
        if (originals[0] == originals[1] || originals[1] == originals[2] || originals[2] == originals[0])
            return;
        for (const uint32_t original : originals) {
            if (m_places[original] == 0) {
                m_level.vertices.push_back(m_whole.vertices[original]);
                m_places[original] = static_cast<uint32_t>(m_level.vertices.size());
            }
            m_level.indices.push_back(m_places[original] - 1);
        }
    }

    const Mesh& m_whole;
    const Excerpt<uint32_t>& m_corners;
    const Excerpt<float>& m_errors;
    float m_tolerance;
    std::vector<uint32_t> m_places; ///< Counted from 1.
    Mesh m_level;
};

} // namespace

void addPatchLevels(Mesh& mesh, const Excerpt<uint32_t>& corners, const GroundScale& scale, int step)
{
    const glm::ivec2 blocks = corners.area.last / blockSide;
    if (blocks.x == 0 || blocks.y == 0)
        return;
    Excerpt<float> errors(Area::ofSize(blocks));
    errors.area.forEach([&](glm::ivec2 block) { errors[block] = errorOfMerging(mesh, corners, block * blockSide); });

    // The renderer takes an error to be in the largest of the mesh's units.
    const float unit = std::max({scale.unit.x, scale.unit.y, scale.unit.z});
    ptrdiff_t mergedBefore = 0;
    for (const float share : levelTolerances) {
        const float error = share * static_cast<float>(step);
        const float tolerance = error * unit / scale.unit.y;
        const ptrdiff_t merged = std::ranges::count_if(errors.values, [&](float own) { return own <= tolerance; });
        if ((merged - mergedBefore) * 6 < std::ssize(errors.values))
            continue;
        mergedBefore = merged;
        Mesh level = LevelMaker(mesh, corners, errors, tolerance).make();
        level.error = error;
        mesh.coarser.push_back(std::move(level));
    }
}

} // namespace skerry
