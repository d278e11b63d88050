#pragma once

#include "runtime/core/Shared.h"
#include "runtime/navigation/NavMesh.h"
#include "runtime/simulation/LevelNavigation.h"
#include "runtime/simulation/World.h"

#include <future>

namespace skerry {

namespace events {
/// With the reason as its message. Paths keep to the navmesh as it was.
inline constexpr QLatin1String navMeshFailed("navmesh_failed");
} // namespace events

using NavRebuild = std::shared_future<Result<std::shared_ptr<const NavMesh>>>;

struct LiveNavState {
    /// A volume or a link that is in force.
    struct Mark {
        Hash content{};
        Bounds bounds;

        void fields(auto& archive) { archive(content, bounds); }
    };

    Shared<NavMesh> mesh;
    std::vector<Mark> marks; ///< By content.

    std::vector<Bounds> waiting;
    std::vector<Bounds> building;
    Shared<NavRebuild> rebuild;
    int ticksToLanding = 0;

    int revision = 0;           ///< Rises whenever polygons change.
    std::vector<Bounds> landed; ///< Where they last did.

    void fields(auto& archive) { archive(mesh, marks, waiting, building, rebuild, ticksToLanding, revision, landed); }
};

/// Keeps a world's navmesh in step with its scenery. Tiles are rebuilt in the background and land on a tick that was
/// fixed when they were asked for, which waits if they are late. It runs after every other system.
class LiveNavMesh : public SystemWithState<LiveNavState> {
public:
    static constexpr auto name = "navmesh";

    /// Catches up at once with whatever the world's making has changed.
    explicit LiveNavMesh(World& world);

    void tick(World& world) override;
    void readLevel(const World& world) override;
    void restored(World& world) override { world.setNavMesh(state().mesh.pointer()); }
    bool runsWhilePaused() const override { return true; }

private:
    void takeMarks(const World& world);
    void noteChanges(const World& world);
    void startRebuild(const World& world);
    void land(World& world);

    NavInput m_input;
    std::vector<Placed<NavVolume>> m_volumes;
    std::vector<Placed<NavLink>> m_links;
    std::vector<LiveNavState::Mark> m_marks;
};

} // namespace skerry
