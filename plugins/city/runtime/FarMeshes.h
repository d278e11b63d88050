#pragma once

#include "plugins/city/runtime/QuadMesh.h"

#include <mutex>
#include <span>

namespace skerry::city {

/// One of the coarser ways to draw the outside of a city.
struct FarLevel {
    float distance;      ///< From which it is used, in metres.
    float leastArea;     ///< Of the faces that it keeps, in square metres.
    float leastGlowArea; ///< The same for those that glow.
};

inline constexpr std::array<FarLevel, 3> farLevels{{{24, 0.6F, 0.15F}, {48, 2.2F, 0.6F}, {120, 5, 1.3F}}};

/// Something as it is seen from afar. Of its small faces, only those that can face the eye are drawn, so its mesh is
/// written again when the eye passes to another side of it.
class FarMesh {
public:
    struct Face {
        Bounds flat;
        int face = 0;
        Voxel voxel{};
        bool isHull = false; ///< It is drawn from every side, for the sake of its shadow.
    };

    explicit FarMesh(std::vector<Face> faces);

    /// With no eye, all of it.
    MeshHandle seenFrom(std::optional<glm::vec3> eye, const Substances& substances, float voxelSize) const;

private:
    std::vector<Face> m_faces;
    Bounds m_bounds;
    mutable std::mutex m_mutex;
    mutable std::array<bool, 6> m_sides{};
    mutable MeshHandle m_mesh;
};

using FarMeshes = std::vector<std::shared_ptr<const FarMesh>>;

/// The outside of some stacks at some levels: a hull of metre cubes that lies wholly within the buildings, and in
/// front of it those of the `outer` quads that are large or bright, and look different from the hull behind them.
FarMeshes makeFarMeshes(std::span<const FarLevel> levels, const VoxelGrid& grid, const Rect& stacks,
                        const std::vector<Quad>& outer, const Substances& substances, float voxelSize);

} // namespace skerry::city
