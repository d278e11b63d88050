#pragma once

#include "runtime/scene/Scenery.h"

namespace skerry {

struct Water {
    glm::vec2 size{6000, 6000};
    glm::vec3 color{0.015F, 0.2F, 0.5F};
    glm::vec3 shallowColor{0.16F, 0.68F, 0.62F};
    float clarity = 2.2F;
    float waves = 0.06F;
    float foam = 0.22F;
    float deadlyDepth = 1.3F;

    static PropertyTable<Water> table()
    {
        using Self = Water;
        return PropertyTable<Self>("water",
                                   Text::tr("A sea or a lake at the height of its entity. Paths keep out of it."))
            .vector2("size", &Self::size, {1, 40000, "m"},
                     Text::tr("Along the level's X and Z, centred on the entity."))
            .color("color", &Self::color, Text::tr("Where it is deep."))
            .color("shallow_color", &Self::shallowColor, Text::tr("Near the shore of a terrain."))
            .number("clarity", &Self::clarity, {0.1F, 50, "m"}, Text::tr("The depth at which the shallows end."))
            .number("waves", &Self::waves, {0, 1, "m"}, Text::tr("How far the surface rises and falls."))
            .number("foam", &Self::foam, {0, 5, "m"}, Text::tr("The depth out to which the shore has foam."))
            .number("deadly_depth", &Self::deadlyDepth, {0, 10000, "m"},
                    Text::tr("A character whose feet go deeper drowns."));
    }
};

std::shared_ptr<const Scenery> makeWaterScenery(const SceneryRequest& request);

} // namespace skerry
