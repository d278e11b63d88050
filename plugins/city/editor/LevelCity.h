#pragma once

#include "editor/document/Transaction.h"
#include "editor/document/Workbench.h"
#include "plugins/city/runtime/CityPlan.h"

namespace skerry::city {

inline constexpr auto cityDockName = "city";

/// A city of the open level, as it is at one moment.
struct LevelCity {
    EntityId id;
    City settings;
    glm::mat4 transform{1};
    Result<CityPlan> plan;

    /// Between the level and metres from the city's centre, seen from above.
    glm::vec2 toPlan(glm::vec3 point) const;
    glm::vec3 toWorld(glm::vec2 point, float height = 0) const
    {
        return transformPoint(transform, {point.x, height, point.y});
    }
};

/// The selected city, or else the first.
std::optional<LevelCity> currentCity(const Workbench& bench);

/// What the city's tools and its dock remember of a level for as long as it is open.
template <typename T>
std::shared_ptr<T> memoryOf(Workbench& bench)
{
    auto memory = bench.property(typeid(T).name()).template value<std::shared_ptr<T>>();
    if (!memory)
        bench.setProperty(typeid(T).name(), QVariant::fromValue(memory = std::make_shared<T>()));
    return memory;
}

/// A point in the lot that the designer is working on, in metres from the city's centre.
struct ChosenLot {
    std::optional<glm::vec2> point;
};

} // namespace skerry::city
