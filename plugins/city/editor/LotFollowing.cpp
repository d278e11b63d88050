#include "plugins/city/editor/LotEditing.h"

namespace skerry::city {

namespace {

/// These lie over a whole level, wherever their origin happens to be.
bool standsSomewhere(const Entity& entity)
{
    static const QStringList everywhere{"city", "navigation", "rules", "sky", "sun", "terrain", "water"};
    return !entity.components.isEmpty() &&
           std::ranges::none_of(everywhere, [&](const QString& name) { return entity.components.contains(name); });
}

/// Where a point of a lot, in the city's space, is in the lot that takes its place. Nothing for other points.
std::optional<glm::vec3> placeInSuccessor(glm::vec3 point, const CityPlan& before, const CityPlan& after)
{
    const auto index = before.lotAt({point.x, point.z});
    if (!index)
        return std::nullopt;
    const Lot& old = before.lots[*index];
    // What lies below the pavement was there before the city came.
    const float height = point.y * cellsPerMetre;
    if (height < 0.8F || height > static_cast<float>(old.levelOf(old.floors() + 2)))
        return std::nullopt;
    const Lot& now = after.lots[after.lotNear(old.center())];
    const glm::vec2 level = now.center() + (glm::vec2(point.x, point.z) - old.center()) * now.metres() / old.metres();
    const int floor = static_cast<int>(height) / old.floorHeight;
    return glm::vec3(level.x, point.y + static_cast<float>(now.levelOf(floor) - old.levelOf(floor)) / cellsPerMetre,
                     level.y);
}

void carryWithCity(const EntityId& city, const Level& before, const Level& level, const EntityStates& changed,
                   Transaction& transaction)
{
    const auto oldPlan = planCity(before.entities[city].get<City>());
    const auto newPlan = planCity(level.entities[city].get<City>());
    if (!oldPlan || !newPlan)
        return;
    const glm::mat4 fromWorld = glm::inverse(before.worldTransform(city));
    const glm::mat4 toWorld = level.worldTransform(city);
    const float turn = glm::degrees(wrapAngle(yawOf(toWorld[2]) - yawOf(before.worldTransform(city)[2])));

    QMap<EntityId, glm::vec3> places;
    for (const auto& [id, entity] : before.entities.asKeyValueRange()) {
        if (changed.contains(id) || !standsSomewhere(entity))
            continue;
        if (const auto place =
                placeInSuccessor(transformPoint(fromWorld, before.worldTransform(id)[3]), *oldPlan, *newPlan))
            places.insert(id, transformPoint(toWorld, *place));
    }
    EntityStates moved;
    for (const auto& [id, place] : places.asKeyValueRange()) {
        Entity entity = level.entities[id];
        bool isCarried = false;
        for (EntityId above = entity.parent(); !above.isEmpty(); above = level.entities[above].parent())
            isCarried = isCarried || places.contains(above);
        const glm::mat4 parent = level.worldTransform(entity.parent());
        const bool followsParent = parent != before.worldTransform(entity.parent());
        if (isCarried || glm::distance(place, glm::vec3(level.worldTransform(id)[3])) < 0.002F)
            continue;
        entity.placement["position"] = glm::round(transformPoint(glm::inverse(parent), place) * 1000.0F) / 1000.0F;
        if (std::abs(turn) > 0.01F && !followsParent)
            entity.placement["rotation"] = entity.get<Placement>().rotation + up * (std::round(turn * 100) / 100);
        moved.insert(id, entity);
    }
    // No parent changes, so the hierarchy cannot break.
    if (!moved.isEmpty())
        std::ignore = transaction.replace(moved);
}

} // namespace

void carryEntitiesWithLots(const EntityStates& before, const Level& level, Transaction& transaction)
{
    for (const auto& [id, old] : before.asKeyValueRange()) {
        const Entity now = level.entities.value(id);
        if (!old || !old->has<City>() || !now.has<City>() ||
            (old->components == now.components && old->placement == now.placement))
            continue;
        Level earlier = level;
        for (const auto& [other, state] : before.asKeyValueRange()) {
            if (state)
                earlier.entities.insert(other, *state);
        }
        carryWithCity(id, earlier, level, before, transaction);
    }
}

} // namespace skerry::city
