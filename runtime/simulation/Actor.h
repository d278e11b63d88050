#pragma once

#include "runtime/physics/CharacterBody.h"
#include "runtime/simulation/CharacterTraits.h"
#include "runtime/simulation/Input.h"

namespace skerry {

/// Names a set of traits in a world.
enum class TraitsId : uint32_t {};

/// What a character wants this tick, whether a person or a mind decided it.
struct Intent {
    glm::vec3 velocity{}; ///< Level.
    glm::vec3 facing{};   ///< Zero to face the way it moves.
    bool jump = false;
    bool strike = false;

    void fields(auto& archive) { archive(velocity, facing, jump, strike); }
};

enum class Motion : uint8_t { Idle, Walk, Run, Jump, Strike, Hurt, Die };

/// Which clip plays, and how far it has got. The pose itself is presentation.
struct ClipTime {
    Motion motion = Motion::Idle;
    float cycles = 0; ///< 1 is once through the clip.

    void fields(auto& archive) { archive(motion, cycles); }
};

/// A character in play. Player, enemy and boss are all this; only the role differs, and it can change at any tick.
struct Actor {
    ActorId id = ActorId::None;
    TraitsId traits{};
    Role role = Role::Enemy;
    bool isDormant = false; ///< Not in the world yet: unseen and untouchable.

    CharacterBody body{};
    float yaw = 0;
    float turnSpeed = 0;
    glm::vec3 previousPosition{}; ///< A tick ago, for drawing in between.
    float previousYaw = 0;
    Intent intent{};

    float health = 0;
    bool isInvulnerable = false;
    int keys = 0;
    ActorId lastAttacker = ActorId::None;
    int strikeTicks = 0; ///< Into the current strike; 0 when not striking.
    int hurtTicks = 0;   ///< Left of a flinch.
    int deadTicks = 0;

    ClipTime clip{};
    ClipTime fadingClip{};
    float clipBlend = 1; ///< From the fading clip (0) to the current one (1).

    bool isAlive() const { return health > 0 && !isDormant; }
    glm::vec3 position() const { return body.position; }
    glm::vec3 positionBetweenTicks(float blend) const { return glm::mix(previousPosition, body.position, blend); }
    glm::vec3 chest() const { return body.position + up * (body.shape.height * 0.65F); }

    /// The level space between two bodies.
    float gapTo(const Actor& other) const
    {
        return glm::length(flattened(other.position() - position())) - body.shape.radius - other.body.shape.radius;
    }

    bool sharesHeightWith(const Actor& other) const
    {
        return position().y < other.position().y + other.body.shape.height &&
               other.position().y < position().y + body.shape.height;
    }

    void fields(auto& archive)
    {
        archive(id, traits, role, isDormant, body, yaw, turnSpeed, previousPosition, previousYaw, intent, health,
                isInvulnerable, keys, lastAttacker, strikeTicks, hurtTicks, deadTicks, clip, fadingClip, clipBlend);
    }
};

/// How long a hit shows, and staggers those that it can.
inline constexpr int flinchTicks = 18;

} // namespace skerry
