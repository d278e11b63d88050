#pragma once

#include "runtime/physics/CollisionWorld.h"
#include "runtime/scene/Level.h"
#include "runtime/scene/Model.h"
#include "runtime/scene/SurfaceSound.h"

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

/// What a character is like. Every component that makes characters has these properties.
struct CharacterTraits {
    Role role = Role::Enemy;
    AssetPath model{"kit/ghoul.glb"};
    float height = 1.7F;
    float health = 40;
    float speed = 3.6F;
    float sprintSpeed = 8.5F;
    float jumpHeight = 1.2F;
    float damage = 8;
    float reach = 1;
    float strikeTime = 0.9F;
    float noticeRadius = 4;
    float forgetRadius = 7;
    float wanderRadius = 6;
    AssetPath stepSound{"kit/step.ogg"};
    std::vector<SurfaceSound> surfaceSounds;
    AssetPath jumpSound{"kit/jump.ogg"};
    AssetPath landSound{"kit/land.ogg"};
    AssetPath strikeSound{"kit/swing.ogg"};
    AssetPath hurtSound{"kit/hit.ogg"};
    AssetPath deathSound{"kit/death.ogg"};

    /// The traits alone, of a component that has more.
    CharacterTraits traits() const { return *this; }

    Capsule capsule() const { return {height * 0.2F, height}; }

    /// Sets the defaults that go with the starting role.
    void applyRolePreset();

    /// From the model's own size and facing to a character's.
    glm::mat4 modelTransform(const Model& body, glm::vec3 feet, float yaw) const;

    template <typename T>
    static PropertyTable<T> addTo(PropertyTable<T> table)
    {
        return table.presets([](T& traits) { traits.applyRolePreset(); })
            .asset("model", &T::model, Model::kind, Text::tr("The body. Its clips are found by their names."))
            .number("height", &T::height, {0.3F, 10, "m"}, Text::tr("The model is scaled to this."))
            .number("health", &T::health, {1, 100000}, Text::tr("At the start, and at most."))
            .number("speed", &T::speed, {0, 30, "m/s"}, Text::tr("Running. Wandering goes at 40% of it."))
            .number("sprint_speed", &T::sprintSpeed, {0, 30, "m/s"}, Text::tr("While the player holds sprint."))
            .number("jump_height", &T::jumpHeight, {0, 10, "m"}, Text::tr("How high a jump lifts the feet."))
            .number("damage", &T::damage, {0, 100000}, Text::tr("Of one strike."))
            .number("reach", &T::reach, {0.1F, 10, "m"},
                    Text::tr("The widest gap between two bodies that a strike crosses."))
            .number("strike_time", &T::strikeTime, {0.1F, 5, "s"},
                    Text::tr("One whole strike. The blow lands at 40% of it."))
            .number("notice_radius", &T::noticeRadius, {0, 200, "m"},
                    Text::tr("An opponent in sight this near is noticed."))
            .number("forget_radius", &T::forgetRadius, {0, 400, "m"},
                    Text::tr("An opponent this far away is forgotten."))
            .number("wander_radius", &T::wanderRadius, {0, 200, "m"},
                    Text::tr("How far it strolls from where it began."))
            .asset("step_sound", &T::stepSound, Sound::kind, Text::tr("Each footfall."))
            .template list<SurfaceSound>("surface_sounds", &T::surfaceSounds, 16,
                                         Text::tr("Footfalls on particular surfaces."))
            .asset("jump_sound", &T::jumpSound, Sound::kind, Text::tr("Leaving the ground."))
            .asset("land_sound", &T::landSound, Sound::kind, Text::tr("Coming down."))
            .asset("strike_sound", &T::strikeSound, Sound::kind, Text::tr("The start of a strike."))
            .asset("hurt_sound", &T::hurtSound, Sound::kind, Text::tr("Being hit."))
            .asset("death_sound", &T::deathSound, Sound::kind, Text::tr("Dying."));
    }

    /// The same, for components whose characters can start in any role.
    template <typename T>
    static PropertyTable<T> addWithRoleTo(PropertyTable<T> table)
    {
        return addTo(table.choice("role", &T::role, roleNames(),
                                  Text::tr("The role to start in. It also sets the defaults below.")));
    }
};

struct PlayerStart : CharacterTraits {
    PlayerStart() { role = Role::Player; }

    static PropertyTable<PlayerStart> table()
    {
        return addTo(PropertyTable<PlayerStart>("player_start", Text::tr("Where the player begins, and as what.")));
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
