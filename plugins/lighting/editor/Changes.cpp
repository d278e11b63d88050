#include "plugins/lighting/editor/Changes.h"

namespace skerry::light {

Changes::Changes(const LightScene& scene, const LightBake* earlier)
    : m_sunSpread(std::tan(glm::radians(scene.settings.sunRadius)))
{
    constexpr size_t mostRegions = 200;
    if (!earlier || earlier->conditions != scene.conditions)
        return;
    std::vector<Occupant> changed;
    std::ranges::set_symmetric_difference(scene.occupants, earlier->occupants, std::back_inserter(changed), {},
                                          &Occupant::content, &Occupant::content);
    if (changed.size() > mostRegions)
        return;
    m_isEverywhere = false;
    if (scene.daylight.sun != glm::vec3(0))
        m_towardSun = scene.daylight.towardSun;
    for (const Occupant& occupant : changed) {
        const float size = glm::length(occupant.bounds.size());
        m_regions.push_back({occupant.bounds, occupant.bounds.grown(std::clamp(1.5F * size, 4.0F, 12.0F))});
    }
}

bool Changes::touch(const Bounds& bounds) const
{
    return m_isEverywhere || std::ranges::any_of(m_regions, [&](const Region& region) {
               if (region.surroundings.overlaps(bounds))
                   return true;
               if (!m_towardSun)
                   return false;
               const float softness = m_sunSpread * glm::distance(bounds.center(), region.thing.center());
               const glm::vec3 margin = bounds.size() / 2.0F + 1.0F + softness;
               return Bounds{region.thing.min - margin, region.thing.max + margin}
                   .span({bounds.center(), *m_towardSun})
                   .has_value();
           });
}

} // namespace skerry::light
