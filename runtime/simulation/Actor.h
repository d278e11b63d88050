#pragma once

#include "runtime/physics/CharacterBody.h"
#include "runtime/simulation/CharacterTraits.h"
#include "runtime/simulation/Deed.h"
#include "runtime/simulation/Gear.h"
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
    bool isHeavy = false; ///< For a strike that starts now.
    bool sprint = false;
    bool crouch = false;
    bool aim = false;
    bool fire =
        false; ///< Held. A mind may hold it for every kind of weapon; a person must let go between single shots.
    bool reload = false;
    bool collects = false; ///< Takes the items that it touches and has a use for.
    int weapon = 0;        ///< The one to change to, from 1.
    glm::vec3 aimAt{};     ///< The point that a mind shoots at. The player shoots along the camera's line.

    void fields(auto& archive)
    {
        archive(velocity, facing, jump, strike, isHeavy, sprint, crouch, aim, fire, reload, collects, weapon, aimAt);
    }
};

/// The state of the hand on a weapon.
struct Trigger {
    float cooldown = 0;   ///< Ticks until the next shot may go.
    float bloom = 0;      ///< What recent shots add to the inaccuracy, in metres.
    float sway = 0;       ///< What moving adds.
    float steadiness = 1; ///< The factor for crouching and aiming, eased.
    int burstLeft = 0;
    int raisedTicks = 0; ///< Left before the weapon is lowered again.
    bool wasHeld = false;

    void fields(auto& archive) { archive(cooldown, bloom, sway, steadiness, burstLeft, raisedTicks, wasHeld); }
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
    bool isMovedByCrowd = false; ///< It has been moved on the navmesh in this tick, and needs no sweeps.
    bool isCrouched = false;     ///< Its body is shorter then.
    bool isAiming = false;       ///< Its weapon is up, and points along `aimDirection`.
    glm::vec3 aimDirection{0, 0, -1};
    int coyoteTicks = 0; ///< Left in which it may still jump, though off the ground.
    int jumpTicks = 0;   ///< Left in which a press of jump still counts.

    Gear gear{};
    Trigger trigger{};
    Deed deed{};

    float health = 0;
    float armour = 0;
    bool isInvulnerable = false;
    int keys = 0;
    bool hasDroppedCarried = false; ///< One that rises and dies again does not leave a second key.
    ActorId lastAttacker = ActorId::None;

    int hurtTicks = 0; ///< Left of a flinch.
    int deadTicks = 0;

    ClipTime clip{};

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
        archive(id, traits, role, isDormant, body, yaw, turnSpeed, previousPosition, previousYaw, intent,
                isMovedByCrowd, isCrouched, isAiming, aimDirection, coyoteTicks, jumpTicks, gear, trigger, deed, health,
                armour, isInvulnerable, keys, hasDroppedCarried, lastAttacker, hurtTicks, deadTicks, clip);
    }
};

/// How long a hit shows, and staggers those that it can.
inline constexpr int flinchTicks = 18;

} // namespace skerry
