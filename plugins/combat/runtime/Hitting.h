#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Who deals a hit, as they were when they let go of it.
struct Attacker {
    ActorId actor = ActorId::None;
    Role role = Role::Enemy;
    float strength = 1; ///< Multiplies damage.

    static Attacker of(const Actor& one) { return {one.id, one.role, 1 + one.gear.effects.damage}; }

    /// Shots pass through everyone else.
    bool canHit(const Actor& other) const { return other.isAlive() && areOpposed(role, other.role); }

    void fields(auto& archive) { archive(actor, role, strength); }
};

struct Contact {
    float distance = 0;
    ActorId actor = ActorId::None; ///< None for scenery.
};

std::optional<Contact> firstContact(const World& world, const Attacker& attacker, const Ray& ray, float reach);

/// Damages what a ray has met, and leaves an impact on scenery.
void landHit(World& world, const Attacker& attacker, const Weapon& weapon, const Ray& ray, const Contact& contact);

/// Damage falls evenly from the middle to the rim. Walls shield; the attacker is not spared.
void explode(World& world, const Attacker& attacker, const Weapon& weapon, glm::vec3 center);

} // namespace skerry
