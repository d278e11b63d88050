#include "plugins/terrain/editor/LevelTerrain.h"

namespace skerry {

std::optional<glm::vec3> LevelTerrain::pointOn(const Ray& ray) const
{
    return scenery->ground().pointOn({toLocal(ray.origin), directionOf(glm::mat3(scenery->toLocal()) * ray.direction)});
}

std::optional<LevelTerrain> findTerrain(const Workbench& bench, const EntityId& id)
{
    auto scenery = std::dynamic_pointer_cast<const TerrainScenery>(bench.stage().find(id, typeOf<Terrain>().name));
    return scenery ? std::optional(LevelTerrain{id, std::move(scenery)}) : std::nullopt;
}

std::optional<LevelTerrain> currentTerrain(const Workbench& bench)
{
    for (const EntityId& id : bench.document().selection()) {
        if (auto terrain = findTerrain(bench, id))
            return terrain;
    }
    for (const auto& [id, entity] : bench.document().level().entities.asKeyValueRange()) {
        if (auto terrain =
                entity.has<Terrain>() && !bench.hidden().contains(id) ? findTerrain(bench, id) : std::nullopt)
            return terrain;
    }
    return std::nullopt;
}

Rows terrainRows(const Entity& entity, const QString& list)
{
    const ComponentType& type = typeOf<Terrain>();
    if (const Fields fields = entity.fieldsOf(type.name); fields.contains(list))
        return std::get<Rows>(fields[list]);
    Rows rows = std::get<Rows>(type.complete({}).value(list));
    const Fields defaults = type.find(list)->rowType->complete({});
    for (Row& row : rows)
        row.fields.removeIf([&](Fields::iterator field) { return *field == defaults[field.key()]; });
    return rows;
}

} // namespace skerry
