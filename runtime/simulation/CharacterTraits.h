#pragma once

#include "runtime/physics/CollisionWorld.h"
#include "runtime/scene/Level.h"
#include "runtime/scene/Model.h"
#include "runtime/simulation/GearTraits.h"
#include "runtime/simulation/LookTraits.h"
#include "runtime/simulation/MindTraits.h"
#include "runtime/simulation/MovementTraits.h"

namespace skerry {

enum class Role : uint8_t { Player, Enemy, Boss, Neutral, Ally };

inline QStringList roleNames()
{
    return {"player", "enemy", "boss", "neutral", "ally"};
}

inline bool isMonster(Role role)
{
    return role == Role::Enemy || role == Role::Boss;
}

inline bool areOpposed(Role one, Role other)
{
    return isMonster(one) != isMonster(other);
}

inline constexpr auto archetypeKind = "archetype";

/// What a character is like. Every component that makes characters has these properties.
struct CharacterTraits : MovementTraits, GearTraits, MindTraits, LookTraits {
    AssetPath archetype; ///< Only withArchetype() reads it: see Archetype.h.
    Role role = Role::Enemy;

    float height = 1.7F;
    float health = 40;

    /// The traits alone, of a component that has more.
    CharacterTraits traits() const { return *this; }

    Capsule capsule() const { return {height * 0.2F, height}; }

    /// Sets the defaults that go with the starting role and the profile.
    void applyRolePreset();

    /// From the model's own size and facing to a character's.
    glm::mat4 modelTransform(const Model& body, glm::vec3 feet, float yaw) const;

    template <typename T>
    static PropertyTable<T> addTo(PropertyTable<T> table)
    {
        table
            .presets([](T& traits) { traits.applyRolePreset(); })

            .number("height", &T::height, {0.3F, 10, "m"}, Text::tr("The model is scaled to this."))
            .number("health", &T::health, {1, 100000}, Text::tr("At the start, and at most."));
        return MindTraits::addTo(GearTraits::addTo(MovementTraits::addTo(LookTraits::addTo(std::move(table)))));
    }

    template <typename T>
    static PropertyTable<T> addArchetypeTo(PropertyTable<T> table)
    {
        return table.asset("archetype", &T::archetype, archetypeKind,
                           Text::tr("Gives every value below that is not set here."));
    }

    template <typename T>
    static PropertyTable<T> addRoleTo(PropertyTable<T> table)
    {
        return table.choice("role", &T::role, roleNames(),
                            Text::tr("The role to start in. It also sets the defaults below."));
    }

    /// All three, for components whose characters can start in any role.
    template <typename T>
    static PropertyTable<T> addWithRoleTo(PropertyTable<T> table)
    {
        return addTo(addRoleTo(addArchetypeTo(std::move(table))));
    }
};

struct PlayerStart : CharacterTraits {
    PlayerStart() { role = Role::Player; }

    static PropertyTable<PlayerStart> table()
    {
        return addTo(addArchetypeTo(
            PropertyTable<PlayerStart>("player_start", Text::tr("Where the player begins, and as what."))));
    }
};

struct PlacedCharacter : CharacterTraits {
    static PropertyTable<PlacedCharacter> table()
    {
        return addWithRoleTo(
            PropertyTable<PlacedCharacter>("character", Text::tr("One character that is there from the start.")));
    }
};

/// The entity that the player begins as: the first player start, or else the first character with the player's role.
std::optional<EntityId> findPlayerEntity(const Level& level);

/// A level with no player gets one at the origin, so that any level can be played.
Level withPlayer(Level level);

} // namespace skerry
