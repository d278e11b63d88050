#pragma once

#include "runtime/navigation/NavQuery.h"
#include "runtime/simulation/Actor.h"

namespace skerry {

/// How one character stands on the navmesh and where it is going. Minds give it goals; the crowd does the rest.
struct Walker {
    enum class Errand : uint8_t { None, UnderWay, Arrived, Blocked };

    ActorId actor = ActorId::None;
    SizeClass size{};
    NavSpot spot{};        ///< Where it stands, or else the nearest to that.
    bool isOnMesh = false; ///< It moves there without sweeps.
    bool leavesMesh = false;
    float groundOffset = 0; ///< From the navmesh to the real ground, eased toward the next.
    float probedOffset = 0;
    glm::vec3 probedAt{};
    glm::vec3 leftAt{}; ///< Where the crowd last put it.

    Errand errand = Errand::None;
    glm::vec3 goal{};
    float speed = 0;
    float nearEnough = 0;
    bool needsPlan = false;
    bool searchesOn = false; ///< From the corridor's end, where the search reached its limit.
    int goalMoves = 0;       ///< Since the last search.
    Corridor corridor{};
    NavCorner corner{};
    bool hasCorner = false;
    bool isLastCorner = false;
    glm::vec3 swerve{}; ///< What it adds to its course to pass others, as a share of its speed.
    glm::vec3 checkedAt{};
    int stuckSeconds = 0;

    bool isLeaping = false;
    int leapTicks = 0;
    Leap leap{};

    /// It walks on along the old way until the new one is found. A goal that has moved a little needs no search.
    void goTo(const NavQuery& query, glm::vec3 place, float pace, float within);
    void stop();

    /// Whether it has come as far as it can.
    bool isDone() const { return errand == Errand::Arrived || errand == Errand::Blocked; }

    /// Puts it on another polygon, keeping what it can of the corridor.
    void relocate(const NavSpot& found);

    void fields(auto& archive)
    {
        archive(actor, size, spot, isOnMesh, leavesMesh, groundOffset, probedOffset, probedAt, leftAt, errand, goal,
                speed, nearEnough, needsPlan, searchesOn, goalMoves, corridor, corner, hasCorner, isLastCorner, swerve,
                checkedAt, stuckSeconds, isLeaping, leapTicks, leap);
    }
};

inline Agility agilityOf(const CharacterTraits& traits)
{
    return {true, traits.jumpHeight, traits.speed};
}

} // namespace skerry
