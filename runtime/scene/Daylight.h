#pragma once

#include "runtime/scene/Scenery.h"

namespace skerry {

struct Sky {
    glm::vec3 color = Lighting().sky;
    float fogDistance = Lighting().fogDistance;
    glm::vec3 fogTint = Lighting().fogTint;

    static PropertyTable<Sky> table()
    {
        return PropertyTable<Sky>("sky", Text::tr("Light from all around. A level without one has the default sky."))
            .color("color", &Sky::color, Text::tr("The sky's linear colour."))
            .number("fog_distance", &Sky::fogDistance, {5, 100000, "m"},
                    Text::tr("Where fog hides half of what is level with the eye. It is thinner upward and downward."))
            .color("fog_tint", &Sky::fogTint, Text::tr("Multiplies the colour of the fog and of the horizon."));
    }
};

struct Sun {
    glm::vec3 color{1, 0.9F, 0.72F};

    static PropertyTable<Sun> table()
    {
        return PropertyTable<Sun>(
                   "sun", Text::tr("Light that shines the way its entity faces. A level without one has no sun."))
            .color("color", &Sun::color, Text::tr("The sun's linear colour."));
    }
};

std::shared_ptr<const Scenery> makeSkyScenery(const SceneryRequest& request);
std::shared_ptr<const Scenery> makeSunScenery(const SceneryRequest& request);

} // namespace skerry
