#pragma once

#include "plugins/lighting/runtime/LightBake.h"
#include "plugins/lighting/runtime/LightScene.h"
#include "runtime/draw/BakedLight.h"

#include <QHash>
#include <QSet>

namespace skerry::light {

/// A bake, tied to the meshes that a scene draws. What the bake does not know, such as a prop that has been moved
/// since, is lit by the probes.
class LevelLight : public BakedLight {
public:
    /// Meshes are shared with `previous` where they can be, so that the graphics card keeps them.
    LevelLight(std::shared_ptr<const LightBake> bake, const LightScene& scene, const LevelLight* previous = nullptr);

    const std::shared_ptr<const LightBake>& bake() const { return m_bake; }
    const ProbeField& probes() const { return m_probes; }

    const std::shared_ptr<const Texture>& atlas() const override { return m_atlas; }
    DrawLight lightOf(const Frame::Draw& draw, const Bounds& bounds) const override;
    bool holds(const PointLight& lamp) const override;
    bool replacesShadows() const override { return m_replacesShadows; }

private:
    struct Fitting {
        MeshHandle source;
        MeshHandle charted;
        glm::vec4 values;
    };

    std::shared_ptr<const LightBake> m_bake;
    std::shared_ptr<const Texture> m_atlas;
    ProbeField m_probes;
    std::map<Hash, MeshHandle> m_charted;
    QSet<const Mesh*> m_sources;
    QHash<std::pair<const Mesh*, size_t>, Fitting> m_fittings; ///< By mesh and transform.
    std::vector<std::pair<glm::mat4, glm::vec4>> m_grounds;
    bool m_replacesShadows;
};

} // namespace skerry::light
