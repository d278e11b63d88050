#include "plugins/terrain/runtime/Heightmap.h"

#include <algorithm>

namespace skerry {

namespace {

constexpr int cellsPerPatch = 32;
constexpr size_t mostCachedMeshes = 1024;

/// The two triangles of a cell, as offsets from its corner. Drawing and collision must cut cells alike.
constexpr std::array<glm::ivec2, 6> cellCorners{{{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}};

/// Hangs a strip from one edge, which hides the cracks toward a neighbour of other detail.
void addSkirt(Mesh& mesh, int start, int stride, int count, float depth)
{
    for (int i = 0; i <= count; ++i) {
        const auto top = static_cast<uint32_t>(start + i * stride);
        const auto bottom = static_cast<uint32_t>(mesh.vertices.size());
        Vertex lowered = mesh.vertices[top];
        lowered.position.y -= depth;
        mesh.addVertex(lowered);
        if (i > 0)
            mesh.indices.insert(mesh.indices.end(), {top - stride, top, bottom, top - stride, bottom, bottom - 1});
    }
}

} // namespace

Heightmap::Heightmap(Data data) : m_data(std::move(data))
{
    int level = 0;
    while ((cellsPerPatch << level) < std::max(size().x, size().y) - 1)
        ++level;
    m_root = makePatch(level, {0, 0});
}

glm::vec3 Heightmap::point(glm::ivec2 sample) const
{
    const glm::ivec2 inside = glm::clamp(sample, glm::ivec2(0), size() - 1);
    return {inside.x, static_cast<float>(m_data.samples[inside.y * size().x + inside.x]) / 65535, inside.y};
}

void Heightmap::collectTriangles(const Bounds& region, std::vector<Triangle>& triangles) const
{
    const auto cellAt = [&](glm::vec3 position) {
        return glm::ivec2(glm::clamp(glm::vec2(position.x, position.z), glm::vec2(0), glm::vec2(size() - 2)));
    };
    const glm::ivec2 first = cellAt(region.min);
    const glm::ivec2 last = cellAt(region.max);
    for (glm::ivec2 cell = first; cell.y <= last.y; ++cell.y) {
        for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
            for (size_t i = 0; i < cellCorners.size(); i += 3) {
                const Triangle triangle{point(cell + cellCorners[i]), point(cell + cellCorners[i + 1]),
                                        point(cell + cellCorners[i + 2])};
                const auto [low, high] = std::minmax({triangle[0].y, triangle[1].y, triangle[2].y});
                if (high >= region.min.y && low <= region.max.y)
                    triangles.push_back(triangle);
            }
        }
    }
}

Heightmap::Patch Heightmap::makePatch(int level, glm::ivec2 origin) const
{
    Patch patch{level, origin};
    if (level == 0) {
        for (int row = 0; row <= cellsPerPatch; ++row) {
            for (int column = 0; column <= cellsPerPatch; ++column)
                patch.bounds.add(point(origin + glm::ivec2(column, row)));
        }
        return patch;
    }

    const int childStep = 1 << (level - 1);
    for (const glm::ivec2 quarter : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        const glm::ivec2 childOrigin = origin + quarter * cellsPerPatch * childStep;
        if (glm::any(glm::greaterThanEqual(childOrigin, size() - 1)))
            continue;
        const Patch& child = patch.children.emplace_back(makePatch(level - 1, childOrigin));
        patch.bounds.add(child.bounds);
        patch.error = std::max(patch.error, child.error);
    }

    // Each sample that this level leaves out lies midway along one of its edges.
    float ownError = 0;
    for (int row = 0; row <= 2 * cellsPerPatch; ++row) {
        for (int column = 0; column <= 2 * cellsPerPatch; ++column) {
            const glm::ivec2 sample = origin + glm::ivec2(column, row) * childStep;
            const glm::ivec2 along = glm::ivec2(column % 2, row % 2) * childStep;
            ownError =
                std::max(ownError, std::abs(point(sample).y - (point(sample - along).y + point(sample + along).y) / 2));
        }
    }
    patch.error += ownError;
    return patch;
}

Mesh Heightmap::makeMesh(const Patch& patch) const
{
    const int step = 1 << patch.level;
    const glm::ivec2 cells = glm::min((size() - 1 - patch.origin + step - 1) / step, cellsPerPatch);
    const int rowLength = cells.x + 1;

    Mesh mesh;
    for (int row = 0; row <= cells.y; ++row) {
        for (int column = 0; column <= cells.x; ++column) {
            const glm::ivec2 sample = glm::min(patch.origin + glm::ivec2(column, row) * step, size() - 1);
            const glm::vec3 alongRow = point(sample + glm::ivec2(step, 0)) - point(sample - glm::ivec2(step, 0));
            const glm::vec3 alongColumn = point(sample + glm::ivec2(0, step)) - point(sample - glm::ivec2(0, step));
            mesh.addVertex({point(sample), glm::normalize(glm::cross(alongColumn, alongRow)), {point(sample).y, 0}});
            if (row == cells.y || column == cells.x)
                continue;
            for (const glm::ivec2 corner : cellCorners)
                mesh.indices.push_back((row + corner.y) * rowLength + column + corner.x);
        }
    }

    const float depth = m_root.error;
    addSkirt(mesh, 0, 1, cells.x, depth);
    addSkirt(mesh, cells.x, rowLength, cells.y, depth);
    addSkirt(mesh, cells.y * rowLength + cells.x, -1, cells.x, depth);
    addSkirt(mesh, cells.y * rowLength, -rowLength, cells.y, depth);
    return mesh;
}

MeshHandle Heightmap::meshOf(const Patch& patch) const
{
    if (!m_meshes.contains(&patch)) {
        if (m_meshes.size() >= mostCachedMeshes)
            m_meshes.erase(
                std::ranges::min_element(m_meshes, {}, [](const auto& entry) { return entry.second.lastUse; }));
        m_meshes[&patch].mesh = std::make_shared<const Mesh>(makeMesh(patch));
    }
    CachedMesh& cached = m_meshes[&patch];
    cached.lastUse = ++m_uses;
    return cached.mesh;
}

} // namespace skerry
