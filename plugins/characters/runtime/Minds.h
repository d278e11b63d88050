#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

enum class Mode : uint8_t { Wander, Chase, Flee };

/// What one character that is not the player has in mind.
struct Mind {
    ActorId actor = ActorId::None;
    Role role = Role::Enemy; ///< The one that it was made for; a new role gets a new mind.
    glm::vec3 home{};
    Mode mode = Mode::Wander;
    ActorId target = ActorId::None;
    std::vector<glm::vec3> route{}; ///< The corners still ahead, last one first.
    int ticksToPlan = 0;

    void fields(auto& archive) { archive(actor, role, home, mode, target, route, ticksToPlan); }
};

/// Wanders, notices opponents, and chases or flees along navmesh paths. The state is in actor order.
class Minds : public SystemWithState<std::vector<Mind>> {
public:
    static constexpr auto name = "minds";

    void tick(World& world) override;

    const Mind* find(ActorId actor) const;

private:
    void matchActors(const World& world);
};

} // namespace skerry
