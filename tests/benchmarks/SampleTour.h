#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// A fixed route through the sample game, seen from the player's eyes, with crowds added that come for the player.
class SampleTour {
public:
    explicit SampleTour(int npcs);

    const World& world() const { return *m_world; }
    Camera camera() const;

    bool isOver() const { return m_ticks >= ticksPerLeg * (static_cast<int>(m_stops.size()) - 1); }
    void tick();

    /// Those in view with nothing solid between them and the camera.
    int charactersInSight() const;

private:
    static constexpr int ticksPerLeg = 3 * ticksPerSecond;

    struct Stop {
        glm::vec3 feet;
        glm::vec3 target;
    };

    Stop place() const;

    std::vector<Stop> m_stops;
    std::optional<World> m_world;
    int m_ticks = 0;
};

} // namespace skerry
