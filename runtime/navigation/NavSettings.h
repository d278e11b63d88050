#pragma once

#include "runtime/core/Bytes.h"
#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"

namespace skerry {

/// The `navigation` component. A level without one takes these defaults, around the player start.
struct NavSettings {
    glm::vec2 size{1024, 1024};
    float cellSize = 0.25F;
    float agentRadius = 0.5F;
    float agentHeight = 1.8F;
    float agentClimb = 0.4F;
    float agentSlope = 45;

    static PropertyTable<NavSettings> table()
    {
        using Self = NavSettings;
        return PropertyTable<Self>("navigation", Text::tr("Where and how the navmesh is baked."))
            .vector2("size", &Self::size, {1, 1400, "m"}, Text::tr("The area to cover, centred on this entity."))
            .number("cell_size", &Self::cellSize, {0.1F, 1, "m"},
                    Text::tr("Smaller cells find narrower gaps, and take longer."))
            .number("agent_radius", &Self::agentRadius, {0, 3, "m"},
                    Text::tr("The distance that paths keep from walls."))
            .number("agent_height", &Self::agentHeight, {0.3F, 10, "m"}, Text::tr("The headroom that a path needs."))
            .number("agent_climb", &Self::agentClimb, {0, 2, "m"}, Text::tr("The highest step on a path."))
            .number("agent_slope", &Self::agentSlope, {1, 80, "°"}, Text::tr("The steepest slope on a path."));
    }

    /// All that shapes a tile. The size only decides which tiles there are.
    void fields(auto& archive) { archive(cellSize, agentRadius, agentHeight, agentClimb, agentSlope); }
};

} // namespace skerry
