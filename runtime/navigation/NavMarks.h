#pragma once

#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"

// The components with which a designer shapes the navmesh by hand.

namespace skerry {

struct NavVolume {
    enum class Effect : uint8_t { Block, Cost };
    static constexpr float highestCost = 30;

    glm::vec3 size{4, 3, 4};
    Effect effect = Effect::Block;
    float cost = 5;

    static PropertyTable<NavVolume> table()
    {
        using Self = NavVolume;
        return PropertyTable<Self>("nav_volume", Text::tr("A box that paths keep out of, or go round if they can."))
            .vector3("size", &Self::size, {0.1F, 1400, "m"}, Text::tr("The box, centred on this entity."))
            .choice("effect", &Self::effect, {"block", "cost"}, Text::tr("Whether paths may cross it, at a cost."))
            .number("cost", &Self::cost, {1, highestCost}, Text::tr("One metre inside counts as this many."));
    }
};

struct NavLink {
    /// Detour joins a link only to the tiles next to its own.
    static constexpr float longest = 16;

    glm::vec3 to{0, 0, -4};
    bool isTwoWay = true;
    float rise = 0.8F;

    static PropertyTable<NavLink> table()
    {
        using Self = NavLink;
        return PropertyTable<Self>("nav_link", Text::tr("A jump or a drop that any character may take."))
            .vector3("to", &Self::to, {-100, 100, "m"}, Text::tr("Where it lands, relative to this entity."))
            .flag("two_way", &Self::isTwoWay, Text::tr("Whether it can be taken back too."))
            .number("rise", &Self::rise, {0, 10, "m"}, Text::tr("The top of the arc, above the higher end."));
    }
};

} // namespace skerry
