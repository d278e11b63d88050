#pragma once

#include "plugins/lighting/editor/Texels.h"
#include "plugins/lighting/runtime/LightScene.h"

struct RTCDeviceTy;
struct RTCSceneTy;

namespace skerry::light {

/// Embree's trees of single meshes, which one bake leaves for the next.
struct MeshTrees {
    MeshTrees();

    std::shared_ptr<RTCDeviceTy> device;
    std::map<Hash, std::shared_ptr<RTCSceneTy>> byMesh;
};

/// Casts rays at placed meshes, from any thread.
class RayScene {
public:
    struct Hit {
        Spot spot; ///< Facing the ray.
        glm::vec3 albedo;
        float distance;
        bool isBackface;
    };

    /// Trees that no surface needs are dropped.
    RayScene(std::vector<Surface> surfaces, MeshTrees& trees);

    const std::vector<Surface>& surfaces() const { return m_surfaces; }

    std::optional<Hit> cast(const Ray& ray, float reach = std::numeric_limits<float>::infinity()) const;
    bool isBlocked(const Ray& ray, float reach = std::numeric_limits<float>::infinity()) const;

private:
    std::vector<Surface> m_surfaces;
    std::vector<glm::mat3> m_normalMatrices;
    std::shared_ptr<RTCSceneTy> m_scene;
};

} // namespace skerry::light
