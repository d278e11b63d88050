#pragma once

#include "plugins/city/runtime/Damage.h"
#include "plugins/city/runtime/VoxelScenery.h"
#include "runtime/core/Shared.h"
#include "runtime/simulation/System.h"

namespace skerry::city {

/// Voxels have broken. The amount is how many, and Destruction::collapses() says which.
inline constexpr QLatin1String crumbled("crumbled");

/// The `indestructible` component.
struct Shield {
    glm::vec3 size{4, 4, 4};

    static PropertyTable<Shield> table();
};

/// What a blow has taken out of one grid. It is for the presentation, and not state.
struct Collapse {
    VoxelScenery::Handle scenery;
    glm::vec3 push{}; ///< The point in the level that the rubble flies away from.
    Shards destroyed{};
    std::vector<Shards> fallen{};
};

struct DestructionState {
    struct Volume {
        int seed = -1;            ///< Of a city that is new in each game.
        Hash pristine{};          ///< Of the voxels that the damage was done to.
        Shared<VoxelGrid> grid{}; ///< Null until there is some.

        void fields(auto& archive) { archive(seed, pristine, grid); }
    };

    std::vector<Volume> volumes;

    void fields(auto& archive) { archive(volumes); }
};

/// Keeps every city and voxel object of a world as the game has left it.
class Destruction : public SystemWithState<DestructionState> {
public:
    static constexpr auto name = "city_destruction";

    explicit Destruction(World& world);

    void tick(World& /*world*/) override {}
    void receive(World& world, const Blow& blow) override;
    void restored(World& world) override;
    QJsonObject progress(const World& world) const override;
    bool resume(World& world, const QJsonObject& progress) override;

    /// Those of the latest tick that had any, in the order of their events.
    const std::vector<Collapse>& collapses() const { return m_collapses; }

private:
    /// The scenery of one volume of the state.
    struct Cache {
        EntityId entity;
        QString component;
        VoxelScenery::Handle authored{};
        VoxelScenery::Handle pristine{}; ///< With this game's seed.
        Hash pristineHash{};
        VoxelScenery::Handle current{};
    };

    static void bringIntoStep(World& world, Cache& cache, DestructionState::Volume& volume);
    void damage(World& world, size_t index, const Blow& blow);
    Toughness toughnessOf(const World& world, const VoxelScenery& scenery) const;
    void announce(World& world, const Blow& blow, const EntityId& entity, Collapse collapse);

    std::vector<Cache> m_caches;
    std::vector<Placed<Shield>> m_shields;
    std::vector<Collapse> m_collapses;
    int m_collapsesTick = -1;
};

} // namespace skerry::city
