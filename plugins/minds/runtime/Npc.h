#pragma once

#include "plugins/minds/runtime/Crowd.h"
#include "plugins/minds/runtime/Mind.h"
#include "plugins/minds/runtime/PatrolPath.h"

// The parts of a mind's tick.

namespace skerry {

namespace events {
inline constexpr QLatin1String woundUp("wound_up"); ///< The warning of a heavy strike.
} // namespace events

/// All that belongs to one character, for the length of its turn.
struct Npc {
    World& world;
    Actor& actor;
    Mind& mind;
    Walker& walker;
    const CharacterTraits& traits;
    const Actor* player;

    /// Why what it does may be about to change; empty if nothing has happened.
    QLatin1String cause{};

    const NavQuery& query() const { return world.paths(walker.size).query(); }
    bool hasTurn(unsigned ticksBetween) const { return isTurnOf(world, actor.id, ticksBetween); }
    float distanceTo(glm::vec3 point) const { return glm::distance(actor.position(), point); }
    bool sees(glm::vec3 point) const { return world.collision().isClearBetween(actor.chest(), point, Block::Sight); }
    void goTo(glm::vec3 place, float speed, float within) const { walker.goTo(query(), place, speed, within); }

    /// Takes a mode, and announces that. The cause is the turn's, or else `usualCause`.
    void decide(Mode mode, const char* usualCause, glm::vec3 goal, std::vector<Score> scores = {});

    /// The same, if the mode or the target is a new one. Says whether it was.
    bool enter(Mode mode, const char* usualCause, glm::vec3 goal);
};

/// Keeps the target list and the forced target, and returns the one to deal with, if any.
const Actor* perceive(Npc& npc, const NeighbourGrid& opponents);

/// The nearer, the higher; the forced one above all.
std::vector<Score> scoreTargets(const Npc& npc);

/// With no target. `path` is its destination in world space; one that is only a place has one point.
void roam(Npc& npc, const PatrolPath* path);

void fight(Npc& npc, const Actor& target);
void flee(Npc& npc, const Actor& threat);

/// Makes for a place away from its targets that it can walk to. Returns those that it weighed.
std::vector<Score> seekRefuge(Npc& npc, const Actor& threat, float distance, float speed);

/// The ranged weapon that it holds, or is taking in hand, if it has one with ammunition.
const Weapon* readyWeapon(Npc& npc);

void scavenge(Npc& npc, const Actor* target);
void rememberSurroundings(Npc& npc, Scavenging& memory);
void findFrontier(Npc& npc, Scavenging& memory);

/// A wall that is quicker to shoot through than to go round, on the way to a place.
std::optional<Breach> findBreach(Npc& npc, const Scavenging& memory, glm::vec3 place);

/// False once there is nothing left to shoot at.
bool workOnBreach(Npc& npc, const Breach& breach);

} // namespace skerry
