#pragma once

#include "plugins/minds/runtime/ByActor.h"
#include "plugins/minds/runtime/NeighbourGrid.h"
#include "plugins/minds/runtime/Walker.h"

namespace skerry {

namespace events {
/// There is a way, but it is too long for one search. The character goes as far as was found, and searches on.
inline constexpr QLatin1String searchLimited("search_limited");
} // namespace events

struct CrowdState {
    /// A long way that was found lately, which others who stand on it can take too.
    struct KnownWay {
        SizeClass size{};
        Agility agility{};
        std::vector<PolygonRef> polygons{};

        void fields(auto& archive) { archive(size, agility, polygons); }
    };

    std::vector<Walker> walkers;
    std::vector<KnownWay> knownWays;
    uint32_t nextToPlan = 0;
    int meshRevision = 0;

    void fields(auto& archive) { archive(walkers, knownWays, nextToPlan, meshRevision); }
};

/// Finds the ways of all characters but the player, and moves them on the navmesh around one another. Its budgets
/// count work, not time. Whoever is in the air or off the navmesh is left to the sweeps of locomotion.
class Crowd : public SystemWithState<CrowdState> {
public:
    static constexpr auto name = "crowd";

    /// Before minds decide: one walker for each actor, on the navmesh as it is now.
    std::span<Walker> gather(const World& world);

    /// After they have: searches, and sets the velocities that the characters intend.
    void steer(World& world);

    void tick(World& world) override;
    QJsonObject inspect(const World& world, ActorId actor) const override;

    const Walker* find(ActorId actor) const { return findByActor(state().walkers, actor); }

private:
    /// An actor's step in this tick, before walls have their say.
    struct Step {
        glm::vec3 position{};
        glm::vec3 velocity{};
        float radius = 0;
        float height = 0;
        bool isCarried = false;
        bool isLeaping = false;
    };

    void followNavMesh(const World& world);
    void plan(World& world);
    int planFor(World& world, Walker& walker, const Actor& actor);
    bool takeKnownWay(Walker& walker, const Agility& agility, const NavSpot& goal) const;

    void beginSteps(World& world);
    glm::vec3 swerveOf(size_t index, glm::vec3 course, float speed) const;
    void separate();
    void keepApart(World& world);

    std::vector<Step> m_steps;
    std::vector<Bounds> m_unsettled;
    std::vector<std::pair<uint32_t, uint32_t>> m_pairs;
    NeighbourGrid m_grid{2};
};

/// Sets the velocity that leads along the corridor. At a link it waits for those in `leapers`, and then joins them.
void steerWalker(const World& world, Walker& walker, Actor& actor, std::vector<glm::vec3>& leapers);

/// Moves one tick further over a link.
void advanceLeap(World& world, Walker& walker, Actor& actor);

/// Keeps the spot of one that the crowd does not carry near it, and takes it on once it stands there.
void trackOffMesh(const World& world, Walker& walker, const Actor& actor);

/// Moves toward a point along the navmesh, at the height of the real ground. False, and unmoved, if that is gone.
bool carryTo(const World& world, Walker& walker, Actor& actor, glm::vec3 point);

} // namespace skerry
