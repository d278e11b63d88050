#pragma once

#include "plugins/lighting/runtime/LightBake.h"
#include "plugins/lighting/runtime/LightScene.h"

namespace skerry::light {

/// Where an earlier bake no longer holds: around what has come, gone or moved, and in its shadow.
class Changes {
public:
    /// With no earlier bake, or too many differences, that is everywhere.
    Changes(const LightScene& scene, const LightBake* earlier);

    bool isEverywhere() const { return m_isEverywhere; }
    bool touch(const Bounds& bounds) const;

private:
    struct Region {
        Bounds thing;
        Bounds surroundings;
    };

    std::vector<Region> m_regions;
    std::optional<glm::vec3> m_towardSun;
    float m_sunSpread = 0;
    bool m_isEverywhere = true;
};

} // namespace skerry::light
