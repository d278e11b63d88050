#pragma once

#include "runtime/scene/Scenery.h"

namespace skerry {

struct Clouds {
    bool sea = true;
    float clearing = 170;
    float billow = 1;
    int overhead = 16;
    glm::vec3 color{1};
    float wind = 1;
    int seed = 1;

    static PropertyTable<Clouds> table()
    {
        using Self = Clouds;
        return PropertyTable<Self>("clouds", Text::tr("A sea of clouds around its entity, and clouds overhead."))
            .flag("sea", &Self::sea, Text::tr("Clouds at the height of the entity, out to the horizon."))
            .number("clearing", &Self::clearing, {0, 2000, "m"},
                    Text::tr("The radius that the sea leaves free. With 0 it passes under a floating island."))
            .number("billow", &Self::billow, {0.2F, 3}, Text::tr("How high the sea of clouds is heaped."))
            .integer("overhead", &Self::overhead, {0, 100}, Text::tr("How many clouds drift in the sky."))
            .color("color", &Self::color, Text::tr("Their linear colour."))
            .number("wind", &Self::wind, {0, 20}, Text::tr("How fast they drift."))
            .integer("seed", &Self::seed, {0, 1000000}, Text::tr("Another number gives other shapes."));
    }
};

std::shared_ptr<const Scenery> makeCloudScenery(const SceneryRequest& request);

} // namespace skerry
