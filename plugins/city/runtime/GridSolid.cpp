#include "plugins/city/runtime/GridSolid.h"

#include "plugins/city/runtime/Mesher.h"

namespace skerry::city {

namespace {

/// The solid faces of a chunk. A character asks for the same few many times a tick, so each thread keeps the latest.
const std::vector<Quad>& wallsOfChunk(const VoxelGrid& grid, glm::ivec3 place)
{
    struct Entry {
        glm::ivec3 place{};
        std::array<Hash, 7> hashes{};
        std::vector<Quad> quads;
    };
    thread_local std::array<Entry, 256> cache;

    std::array<Hash, 7> hashes{grid.chunk(place).hash};
    for (size_t face = 0; face < faceNormals.size(); ++face)
        hashes[face + 1] = grid.chunk(place + faceNormals[face]).hash;
    Entry& entry = cache[(place.x & 7) + 8 * (place.z & 7) + 64 * (place.y & 3)];
    if (entry.place != place || entry.hashes != hashes) {
        entry.place = place;
        entry.hashes = hashes;
        entry.quads.clear();
        meshChunk(grid, place, entry.quads);
        std::erase_if(entry.quads, [](const Quad& quad) { return quad.isPortal(); });
    }
    return entry.quads;
}

} // namespace

GridSolid::GridSolid(std::shared_ptr<const VoxelGrid> grid, const glm::mat4& toWorld, const Box& filled)
    : m_grid(std::move(grid)), m_toWorld(toWorld), m_toVoxels(glm::inverse(toWorld)), m_filled(filled),
      m_bounds(boundsOf(filled).transformed(toWorld))
{}

Box GridSolid::voxelsIn(const Bounds& region) const
{
    if (!region.overlaps(m_bounds))
        return {};
    const Bounds local = Bounds{glm::max(region.min, m_bounds.min), glm::min(region.max, m_bounds.max)}
                             .transformed(m_toVoxels)
                             .grown(0.02F);
    return Box{glm::floor(local.min), glm::ceil(local.max)}.within(m_filled);
}

Hash GridSolid::revision(const Bounds& region) const
{
    const Box voxels = voxelsIn(region);
    ByteWriter writer;
    writer(m_toWorld);
    chunksOf(voxels.isEmpty() ? voxels : voxels.grown(1)).forEach([&](glm::ivec3 place) {
        if (const Hash shape = m_grid->chunk(place).shape; shape != Hash::None)
            writer(place, shape);
    });
    return hashBytes(writer.bytes());
}

void GridSolid::collectTriangles(const Bounds& region, std::vector<Triangle>& triangles) const
{
    const Box voxels = voxelsIn(region);
    const size_t first = triangles.size();
    chunksOf(voxels).forEach([&](glm::ivec3 place) {
        if (!m_grid->find(place))
            return;
        for (const Quad& quad : wallsOfChunk(*m_grid, place)) {
            if (!quad.cells().overlaps(voxels))
                continue;
            const auto corners = cornersOf(quad.bounds(), quad.face);
            triangles.push_back({corners[0], corners[1], corners[2]});
            triangles.push_back({corners[0], corners[2], corners[3]});
        }
    });
    transformTriangles(std::span(triangles).subspan(first), m_toWorld);
}

std::optional<VoxelHit> GridSolid::voxelOn(const Ray& ray, float reach) const
{
    return m_grid->raycast(transformPoint(m_toVoxels, ray.origin), glm::mat3(m_toVoxels) * ray.direction, reach);
}

std::optional<float> GridSolid::raycast(const Ray& ray, float reach) const
{
    const auto hit = voxelOn(ray, reach);
    return hit ? std::optional(hit->distance) : std::nullopt;
}

bool GridSolid::collectSpans(const ColumnGrid& columns, std::vector<SolidSpan>& spans) const
{
    const glm::vec3 rise = m_toWorld[1];
    if (rise.y <= 0 ||
        std::abs(rise.x) + std::abs(rise.z) + std::abs(m_toWorld[0].y) + std::abs(m_toWorld[2].y) > rise.y * 1e-5F)
        return false;
    const auto level = [&](int column) { return glm::vec2(m_toVoxels[column].x, m_toVoxels[column].z); };
    const glm::vec2 stepX = level(0) * columns.cellSize;
    const glm::vec2 stepZ = level(2) * columns.cellSize;
    const glm::vec2 start =
        level(3) + level(0) * columns.origin.x + level(2) * columns.origin.y + (stepX + stepZ) / 2.0F;
    // Turned at an angle, a column's box would reach well into the voxels around; its inner circle is nearer the truth.
    const glm::vec2 reach = glm::sqrt(stepX * stepX + stepZ * stepZ) / 2.0F - 0.01F;

    const Box layers = chunksOf(m_filled);
    std::vector<uint32_t> solids(static_cast<size_t>(layers.size().y));
    Rect{{0, 0}, {columns.side, columns.side}}.forEach([&](glm::ivec2 at) {
        const glm::vec2 middle = start + stepX * static_cast<float>(at.x) + stepZ * static_cast<float>(at.y);
        size_t used = 0;
        Rect{glm::floor(middle - reach), glm::ceil(middle + reach)}
            .within(fromAbove(m_filled))
            .forEach([&](glm::ivec2 cell) {
                const Stack* stack = m_grid->stack(cell >> chunkShift);
                const auto skipped = static_cast<size_t>(layers.min.y - m_grid->chunks().min.y);
                for (size_t layer = 0; stack && layer + skipped < stack->size() && layer < solids.size(); ++layer) {
                    if (const Chunk* chunk = (*stack)[layer + skipped].get()) {
                        solids[layer] |= chunk->column(cell.x, cell.y).solid;
                        used = std::max(used, layer + 1);
                    }
                }
            });
        int top = std::numeric_limits<int>::min();
        for (size_t layer = 0; layer < used; ++layer) {
            const int base = (layers.min.y + static_cast<int>(layer)) * chunkSide;
            const auto heightOf = [&](int y) { return m_toWorld[3].y + static_cast<float>(y) * rise.y; };
            for (uint32_t bits = std::exchange(solids[layer], 0); bits != 0;) {
                const int first = std::countr_zero(bits);
                const int end = nextBit(~bits, first);
                bits &= ~bitsBetween(first, end);
                if (top != base + first)
                    spans.push_back(
                        {static_cast<uint16_t>(at.x), static_cast<uint16_t>(at.y), heightOf(base + first), 0});
                top = base + end;
                spans.back().top = heightOf(top);
            }
        }
    });
    return true;
}

} // namespace skerry::city
