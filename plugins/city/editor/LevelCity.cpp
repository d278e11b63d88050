#include "plugins/city/editor/LevelCity.h"

namespace skerry::city {

glm::vec2 LevelCity::toPlan(glm::vec3 point) const
{
    const glm::vec3 local = transformPoint(glm::inverse(transform), point);
    return {local.x, local.z};
}

std::optional<LevelCity> currentCity(const Workbench& bench)
{
    const Level& level = bench.document().level();
    const auto cityOf = [&](const EntityId& id) {
        const auto settings = level.entities[id].get<City>();
        return LevelCity{id, settings, level.worldTransform(id), planCity(settings)};
    };
    for (const EntityId& id : bench.document().selection()) {
        if (level.entities.value(id).has<City>())
            return cityOf(id);
    }
    for (auto entity = level.entities.begin(); entity != level.entities.end(); ++entity) {
        if (entity->has<City>())
            return cityOf(entity.key());
    }
    return std::nullopt;
}

} // namespace skerry::city
