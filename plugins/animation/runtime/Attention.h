#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// What characters near the camera may glance at: each other, and the items that lie about.
class Attention {
public:
    /// Only characters this near the camera turn their heads.
    static constexpr float range = 25;

    /// Once a frame.
    void gather(const World& world, glm::vec3 viewer);

    /// Chooses the nearest thing in front of the actor, an opponent before others.
    struct Interest {
        ActorId actor = ActorId::None;
        glm::vec3 point{};
    };
    std::optional<Interest> choose(const Actor& actor) const;

    /// From the actor's eyes, following a character that has moved since it was chosen.
    static glm::vec3 directionTo(const World& world, const Actor& actor, const Interest& interest);

private:
    struct Sight {
        Interest interest;
        std::optional<Role> role;
    };

    std::vector<Sight> m_sights;
};

} // namespace skerry
