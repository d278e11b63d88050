#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// A fixed route through the sample game, seen from the player's eyes: the village, a street, an interior and the
/// skyline. The sample's town is grown to a city of 256 m, and crowds are added, which come for the player.
class SampleTour {
public:
    explicit SampleTour(int npcs);

    const World& world() const { return *m_world; }
    Camera camera() const;

    bool isOver() const { return m_ticks >= ticksPerLeg * std::ssize(m_legs); }
    void tick();

    /// Those in view with nothing solid between them and the camera.
    int charactersInSight() const;

private:
    static constexpr int ticksPerLeg = 6 * ticksPerSecond;

    struct Leg {
        std::vector<glm::vec3> points;
        std::optional<glm::vec3> target{}; ///< With one it is flown, and the player stays behind.

        glm::vec3 at(float metres) const;
        float length() const;
    };

    /// The end of a walk along the navmesh, as much as one leg has time for.
    Leg walk(glm::vec3 from, glm::vec3 to) const;
    std::pair<const Leg&, float> progress() const;

    std::vector<Leg> m_legs;
    std::optional<World> m_world;
    int m_ticks = 0;
};

} // namespace skerry
