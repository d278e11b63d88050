#pragma once

#include "plugins/combat/runtime/Hitting.h"

namespace skerry {

/// An arrow or a grenade.
struct Projectile {
    ItemId item = ItemId::None; ///< The weapon that it came from.
    Attacker attacker;
    glm::vec3 position{};
    glm::vec3 velocity{}; ///< Once it is stuck, only the way that it points.
    glm::vec3 previousPosition{};
    int ticks = 0;
    bool isStuck = false;
    ActorId victim = ActorId::None; ///< If it sticks in someone, position and velocity are relative to them.

    void fields(auto& archive)
    {
        archive(item, attacker, position, velocity, previousPosition, ticks, isStuck, victim);
    }
};

/// Flies arrows until they stick, and bounces grenades until they go off.
class Projectiles : public SystemWithState<std::vector<Projectile>> {
public:
    static constexpr auto name = "projectiles";

    void tick(World& world) override;
    void launch(const Actor& actor, glm::vec3 from, glm::vec3 velocity);
};

} // namespace skerry
