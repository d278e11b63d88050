#pragma once

#include "plugins/city/runtime/VoxelGrid.h"
#include "runtime/core/GeometrySource.h"
#include "runtime/navigation/SpanSource.h"

namespace skerry::city {

/// A grid that is placed in the level, as collision, picking and the navmesh see it. It reads the voxels themselves, so
/// it never waits for a mesh.
class GridSolid : public GeometrySource, public SpanSource {
public:
    /// `toWorld` must have an inverse. `filled` holds all the solid voxels.
    GridSolid(std::shared_ptr<const VoxelGrid> grid, const glm::mat4& toWorld, const Box& filled);

    const VoxelGrid& grid() const { return *m_grid; }
    const std::shared_ptr<const VoxelGrid>& sharedGrid() const { return m_grid; }
    const glm::mat4& toWorld() const { return m_toWorld; }
    const glm::mat4& toVoxels() const { return m_toVoxels; }
    const Box& filled() const { return m_filled; }

    /// Those of filled() that a region of the level touches.
    Box voxelsIn(const Bounds& region) const;
    std::optional<VoxelHit> voxelOn(const Ray& ray, float reach) const;

    Bounds bounds() const override { return m_bounds; }
    Hash revision(const Bounds& region) const override;
    void collectTriangles(const Bounds& region, std::vector<Triangle>& triangles) const override;
    std::optional<float> raycast(const Ray& ray, float reach) const override;
    bool collectSpans(const ColumnGrid& columns, std::vector<SolidSpan>& spans) const override;

private:
    std::shared_ptr<const VoxelGrid> m_grid;
    glm::mat4 m_toWorld;
    glm::mat4 m_toVoxels;
    Box m_filled;
    Bounds m_bounds;
};

} // namespace skerry::city
