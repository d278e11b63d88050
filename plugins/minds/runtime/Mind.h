#pragma once

#include "plugins/minds/runtime/Scavenging.h"
#include "runtime/simulation/CharacterTraits.h"

namespace skerry {

enum class Mode : uint8_t { None, Wander, Patrol, Travel, Hunt, Chase, Attack, BackOff, Flee, Scavenge, Dead };

QLatin1String nameOf(Mode mode);

/// What one character has in mind. The player's stays empty.
struct Mind {
    ActorId actor = ActorId::None;
    Role role = Role::Player; ///< The one that it was made for; a new role gets a new mind.
    Mode mode = Mode::None;
    glm::vec3 home{};

    std::vector<ActorId> targets{};
    ActorId forced = ActorId::None;
    int forcedUnseenTicks = 0;
    ActorId target = ActorId::None;
    int hurtTicks = 0; ///< The actor's, a tick ago.
    bool hasClearShot = false;
    int ticksToHeavy = 0;

    int ticksToPlan = 0;
    int failedStrolls = 0;
    int waypoint = -1;
    bool walksBack = false;
    bool hasArrived = false; ///< At its destination, or the end of its path.
    bool isSent = false;     ///< To `home`, by a command.
    int ticksToRise = 0;

    std::vector<Scavenging> scavenging{}; ///< One for a scavenger, else none.

    void fields(auto& archive)
    {
        archive(actor, role, mode, home, targets, forced, forcedUnseenTicks, target, hurtTicks, hasClearShot,
                ticksToHeavy, ticksToPlan, failedStrolls, waypoint, walksBack, hasArrived, isSent, ticksToRise,
                scavenging);
    }
};

} // namespace skerry
