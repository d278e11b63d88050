#pragma once

#include "runtime/simulation/Gear.h"
#include "runtime/simulation/Input.h"

namespace skerry {

enum class Goal : uint8_t { None, Explore, Loot, Equip, Heal, FindAmmo, Hunt, Retreat, FollowGunfire, Breach };

QLatin1String nameOf(Goal goal);

/// A wall that is to be shot through.
struct Breach {
    glm::vec3 foot{};   ///< On its near face, at the floor.
    glm::vec3 inward{}; ///< Level.
    glm::vec3 stand{};
    float seconds = 0; ///< That it should take.

    void fields(auto& archive) { archive(foot, inward, stand, seconds); }
};

/// What a scavenger remembers, and the goal that it has chosen.
struct Scavenging {
    struct SeenItem {
        LooseId id = LooseId::None;
        ItemId item = ItemId::None;
        glm::vec3 position{};
        int ticksShunned = 0; ///< After it has failed to get there.

        void fields(auto& archive) { archive(id, item, position, ticksShunned); }
    };

    /// An opponent or a shot.
    struct Trace {
        ActorId actor = ActorId::None;
        glm::vec3 position{};
        int ticksLeft = 0;

        void fields(auto& archive) { archive(actor, position, ticksLeft); }
    };

    static constexpr int traceTicks = 20 * ticksPerSecond;

    std::vector<SeenItem> items;
    std::vector<Trace> foes;
    Trace gunfire;
    std::vector<glm::ivec3> visited; ///< Cells, oldest first.
    std::vector<glm::vec3> toughWalls;

    Goal goal = Goal::None;
    glm::vec3 place{};
    LooseId item = LooseId::None;
    int ticksOnGoal = 0;
    int ticksAtEnd = 0; ///< Of the way, with the goal not reached.
    bool hasFrontier = false;
    bool isFrontierIndoors = false;
    glm::vec3 frontier{}; ///< The next place to explore.
    Breach breach;

    static glm::ivec3 cellOf(glm::vec3 point) { return glm::floor((point + up * 0.5F) / glm::vec3(5, 2.5F, 5)); }
    bool hasVisited(glm::vec3 point) const { return std::ranges::find(visited, cellOf(point)) != visited.end(); }

    void fields(auto& archive)
    {
        archive(items, foes, gunfire, visited, toughWalls, goal, place, item, ticksOnGoal, ticksAtEnd, hasFrontier,
                isFrontierIndoors, frontier, breach);
    }
};

} // namespace skerry
