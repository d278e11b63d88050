#pragma once

#include "runtime/core/Geometry.h"
#include "runtime/core/Name.h"
#include "runtime/simulation/Button.h"

#include <vector>

namespace skerry {

inline constexpr int ticksPerSecond = 60;
inline constexpr float tickSeconds = 1.0F / ticksPerSecond;

inline int ticksIn(float seconds)
{
    return static_cast<int>(std::lround(seconds * ticksPerSecond));
}

/// Never reused within a run.
enum class ActorId : uint32_t { None = 0 };

/// What the player's hands do during one tick, in whole numbers so that a recording is exact.
struct Actions {
    static constexpr int fullMove = 127;
    static constexpr float radiansPerLookStep = 0.0005F;

    glm::ivec2 move{0}; ///< Right and forward, up to fullMove each way.
    glm::ivec2 look{0}; ///< Steps to the right and up.
    Buttons buttons{};
    int weapon = 0; ///< The one to change to, from 1; 0 for no change.

    bool operator==(const Actions&) const = default;
};

/// A change from outside the game's rules. The handler of that name decides which fields matter.
struct Command {
    QString name;
    ActorId actor = ActorId::None;
    glm::vec3 position{};
    QString text{};
    EntityId entity{};
    glm::vec3 rotation{}; ///< Degrees, as in a level.

    bool operator==(const Command&) const = default;
};

/// The only door into a world.
struct TickInput {
    Actions actions;
    std::vector<Command> commands{};

    bool operator==(const TickInput&) const = default;
};

} // namespace skerry
