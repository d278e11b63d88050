#pragma once

#include "runtime/core/Geometry.h"
#include "runtime/draw/Material.h"

#include <functional>

// What a light bake needs of voxels, which it can have without their plugin and without their meshes.

namespace skerry {

/// A body of air that walls keep apart from the others, such as a storey. Light that is stored by zone cannot leak
/// through a wall, however thin. 0 is all that is outdoors.
enum class Zone : uint32_t { Outdoors = 0 };

/// A geometry source that derives from this too is made of voxels. Any thread may use it.
class VoxelSource {
public:
    struct Surface {
        float distance = 0;
        glm::vec3 normal{};
        glm::vec3 color{}; ///< Linear; the mean of its texture.
        float glow = 0;
        bool isWindow = false;
    };

    virtual ~VoxelSource() = default;

    /// Nothing from inside a solid.
    virtual std::optional<Surface> trace(const Ray& ray, float reach) const = 0;

    /// Nothing inside a solid.
    virtual std::optional<Zone> zoneAt(glm::vec3 point) const = 0;
};

/// Set a frame's shared one before the voxels are drawn, as scenery with no surface is. Light that is kept by zone and
/// by place in the level holds however often the voxels are meshed again, and for faces that a blast has just bared.
struct VoxelLighting {
    /// Gives the material for the faces of one zone within some bounds, in place of their plain one.
    std::function<MaterialHandle(const MaterialHandle& plain, const VoxelSource&, Zone, const Bounds&)> materialFor;
};

} // namespace skerry
