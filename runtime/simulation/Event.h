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
};

/// The runtime's own events. Plugins name theirs beside the system that emits them.
namespace events {
inline constexpr QLatin1String hit("hit");
inline constexpr QLatin1String died("died");
inline constexpr QLatin1String appeared("appeared");
inline constexpr QLatin1String roleChanged("role_changed");
inline constexpr QLatin1String ended("ended");
inline constexpr QLatin1String restarted("restarted");
} // namespace events

} // namespace skerry
