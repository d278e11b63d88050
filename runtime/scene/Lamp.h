#pragma once

#include "runtime/scene/Scenery.h"

namespace skerry {

struct Lamp {
    glm::vec3 color{1, 0.62F, 0.28F};
    float intensity = 1.5F;
    float reach = 8;
    float cone = 360;
    float flicker = 0;

    static PropertyTable<Lamp> table()
    {
        return PropertyTable<Lamp>("point_light",
                                   Text::tr("A lamp or a spot light. It casts shadows once the light is baked."))
            .color("color", &Lamp::color, Text::tr("Its linear colour."))
            .number("intensity", &Lamp::intensity, {0, 100},
                    Text::tr("At 1, it is about as bright as the sun close by."))
            .number("reach", &Lamp::reach, {0.1F, 200, "m"}, Text::tr("Where it has faded to nothing."))
            .number("cone", &Lamp::cone, {1, 360, "°"},
                    Text::tr("Under 360 it is a spot light that shines the way its entity faces."))
            .number("flicker", &Lamp::flicker, {0, 1},
                    Text::tr("How much it wavers, as a flame does. One that does is not baked."));
    }
};

std::shared_ptr<const Scenery> makeLampScenery(const SceneryRequest& request);

} // namespace skerry
