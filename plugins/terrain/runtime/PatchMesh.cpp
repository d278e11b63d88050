#include "plugins/terrain/runtime/PatchMesh.h"

#include "plugins/terrain/runtime/PatchLevels.h"

namespace skerry {

namespace {

glm::vec2 packPaint(const Paint& paint)
{
    const auto four = [&](int i) {
        return paint[i] / 4 + paint[i + 1] / 4 * 64 + paint[i + 2] / 4 * 4096 + paint[i + 3] / 4 * 262144;
    };
    return {four(0), four(4)};
}

void addPatchVertices(Mesh& mesh, const Ground& ground, const Area& corners, int step)
{
    const Excerpt<uint16_t> heights = ground.heights.read(corners.grown(1), step);
    const glm::ivec2 last = ground.heights.size() - 1;
    const auto run = static_cast<float>(2 * step);
    mesh.vertices.reserve(corners.size().x * corners.size().y);
    corners.forEach([&](glm::ivec2 corner) {
        const uint16_t* height = &heights[corner];
        mesh.vertices.push_back({{std::min(corner.x * step, last.x), *height, std::min(corner.y * step, last.y)},
                                 {height[-1] - height[1], run, height[-heights.width] - height[heights.width]}});
    });
    const auto [low, high] = std::ranges::minmax(heights.values);
    mesh.bounds = {mesh.vertices.front().position, mesh.vertices.back().position};
    mesh.bounds.min.y = low;
    mesh.bounds.max.y = high;

    if (ground.paint.isBlank({corners.first * step, corners.last * step}))
        return;
    const Excerpt<Paint> paint = ground.paint.read(corners, step);
    for (size_t i = 0; i < paint.values.size(); ++i)
        mesh.vertices[i].uv = packPaint(paint.values[i]);
}

/// The vertex that stands for each corner: itself, or on an edge the one before it that the neighbour has too.
Excerpt<uint32_t> stitchedVertices(glm::ivec2 cells, int level, const EdgeLevels& edges)
{
    Excerpt<uint32_t> vertices(Area{{0, 0}, cells});
    std::iota(vertices.values.begin(), vertices.values.end(), 0);
    for (int edge = 0; edge < 4; ++edge) {
        const int across = edge / 2;
        const int along = 1 - across;
        glm::ivec2 corner{};
        corner[across] = edge % 2 * cells[across];
        for (; corner[along] < cells[along]; ++corner[along]) {
            glm::ivec2 kept = corner;
            kept[along] -= kept[along] % (1 << (edges[edge] - level));
            vertices[corner] = vertices[kept];
        }
    }
    return vertices;
}

} // namespace

Mesh makePatchMesh(const Ground& ground, const PatchPlace& place, const EdgeLevels& edges)
{
    const int step = place.step();
    const Area samples = place.samples().within(ground.heights.area());
    const Area corners{samples.first / step, (samples.last + step - 1) / step};
    const glm::ivec2 cells = corners.size() - 1;
    Mesh mesh;
    addPatchVertices(mesh, ground, corners, step);

    const Excerpt<uint32_t> vertices = stitchedVertices(cells, place.level, edges);
    std::array<size_t, cellCorners.size()> offsets{};
    std::ranges::transform(cellCorners, offsets.begin(), [&](glm::ivec2 corner) { return vertices.indexOf(corner); });
    const bool hasHoles = !ground.holes.isBlank(samples);
    mesh.indices.resize(cellCorners.size() * cells.x * cells.y);
    uint32_t* next = mesh.indices.data();
    Area::ofSize(cells).forEach([&](glm::ivec2 cell) {
        if (hasHoles && ground.holes.at(samples.first + cell * step + step / 2))
            return;
        const uint32_t* corner = &vertices[cell];
        for (size_t i = 0; i < offsets.size(); i += 3) {
            const uint32_t a = next[0] = corner[offsets[i]];
            const uint32_t b = next[1] = corner[offsets[i + 1]];
            const uint32_t c = next[2] = corner[offsets[i + 2]];
            next += a != b && b != c && c != a ? 3 : 0;
        }
    });
    mesh.indices.resize(next - mesh.indices.data());
    if (!hasHoles)
        addPatchLevels(mesh, vertices, ground.scale, step);
    return mesh;
}

} // namespace skerry
