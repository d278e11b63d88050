#pragma once

#include "runtime/core/Bytes.h"
#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"

namespace skerry {

/// A body that a navmesh is baked for. The defaults fit the boss.
struct AgentSize {
    QString name = "large";
    float radius = 0.75F;
    float height = 3.2F;
    float climb = 0.4F;

    static PropertyTable<AgentSize> table()
    {
        using Self = AgentSize;
        return PropertyTable<Self>("agent_size", Text::tr("A further size of character, with a navmesh of its own."))
            .text("name", &Self::name, Text::tr("What the Navigation dock and the path probe call it."))
            .number("radius", &Self::radius, {0, 3, "m"}, Text::tr("The distance that its paths keep from walls."))
            .number("height", &Self::height, {0.3F, 10, "m"}, Text::tr("The headroom that its paths need."))
            .number("climb", &Self::climb, {0, 2, "m"}, Text::tr("The highest step on its paths."));
    }

    void fields(auto& archive) { archive(name, radius, height, climb); }
};

/// The `navigation` component. A level without one takes these defaults, around the player start.
struct NavSettings {
    glm::vec2 size{1024, 1024};
    float height = 0;
    float cellSize = 0.25F;
    float agentRadius = 0.5F;
    float agentHeight = 1.8F;
    float agentClimb = 0.4F;
    float agentSlope = 45;
    std::vector<AgentSize> otherSizes{AgentSize()};
    bool findsJumps = true;
    float maxDrop = 4;

    /// The standard one first.
    std::vector<AgentSize> sizes() const
    {
        std::vector<AgentSize> all{{"standard", agentRadius, agentHeight, agentClimb}};
        all.insert(all.end(), otherSizes.begin(), otherSizes.end());
        return all;
    }

    static PropertyTable<NavSettings> table()
    {
        using Self = NavSettings;
        return PropertyTable<Self>("navigation", Text::tr("Where and how the navmesh is baked."))
            .vector2("size", &Self::size, {1, 1400, "m"}, Text::tr("The area to cover, centred on this entity."))
            .number("height", &Self::height, {0, 800, "m"},
                    Text::tr("The height to cover, centred on this entity; 0 is all of it."))
            .number("cell_size", &Self::cellSize, {0.1F, 1, "m"},
                    Text::tr("Smaller cells find narrower gaps, and take longer."))
            .number("agent_radius", &Self::agentRadius, {0, 3, "m"},
                    Text::tr("The distance that paths keep from walls."))
            .number("agent_height", &Self::agentHeight, {0.3F, 10, "m"}, Text::tr("The headroom that a path needs."))
            .number("agent_climb", &Self::agentClimb, {0, 2, "m"}, Text::tr("The highest step on a path."))
            .number("agent_slope", &Self::agentSlope, {1, 80, "°"}, Text::tr("The steepest slope on a path."))
            .list<AgentSize>("other_sizes", &Self::otherSizes, 3,
                             Text::tr("A character walks the navmesh of the size that is nearest to its height."))
            .flag("find_jumps", &Self::findsJumps,
                  Text::tr("Link the ledges and gaps that the player's run and jump can cross."))
            .number("max_drop", &Self::maxDrop, {0, 30, "m"}, Text::tr("The deepest fall on a link that is found."));
    }

    /// All that shapes a tile. The extent only decides which tiles there are.
    void fields(auto& archive)
    {
        archive(cellSize, agentRadius, agentHeight, agentClimb, agentSlope, otherSizes, findsJumps, maxDrop);
    }
};

} // namespace skerry
