#pragma once

#include "runtime/core/Name.h"
#include "runtime/physics/Footing.h"
#include "runtime/simulation/Input.h"

namespace skerry {

/// Something that happened in a tick. Later systems of that tick and the presentation listen; it is not state.
struct Event {
    QLatin1String name;
    ActorId actor = ActorId::None;
    glm::vec3 position{};
    AssetPath sound{};
    QString message{}; ///< For the player to read.
    float amount = 0;
    Footing footing = Footing::Plain; ///< What a footstep fell on.
    EntityId entity{};                ///< What it happened to, or where the actor came from.
    ActorId other = ActorId::None;    ///< Whoever caused it.
    glm::vec3 direction{};            ///< Of a shot; away from the surface that was hit.
    QString text{};                   ///< Whatever else its listeners need; it is not shown.
    AssetPath effect{};               ///< Particles to show, in place of the usual ones for its name.
};

/// The runtime's own events. Plugins name theirs beside the system that emits them.
namespace events {
inline constexpr QLatin1String hit("hit");
inline constexpr QLatin1String died("died");
inline constexpr QLatin1String appeared("appeared");
inline constexpr QLatin1String roleChanged("role_changed");
inline constexpr QLatin1String ended("ended");
inline constexpr QLatin1String restarted("restarted");
inline constexpr QLatin1String equipped("equipped");
inline constexpr QLatin1String pickedUp("picked_up"); ///< With the entity of a placed pickup.
inline constexpr QLatin1String keyTaken("key_taken"); ///< The same.
inline constexpr QLatin1String healed("healed");
inline constexpr QLatin1String jumped("jumped");
inline constexpr QLatin1String landed("landed");
inline constexpr QLatin1String swung("swung");
inline constexpr QLatin1String fired("fired");       ///< At the muzzle. The amount is 0 for a quiet weapon.
inline constexpr QLatin1String impact("impact");     ///< On scenery.
inline constexpr QLatin1String exploded("exploded"); ///< The amount is the radius.
inline constexpr QLatin1String puzzleSolved("puzzle_solved");
} // namespace events

} // namespace skerry
