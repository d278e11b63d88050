#pragma once

#include "plugins/pickups/runtime/Pickup.h"
#include "runtime/simulation/World.h"

namespace skerry {

struct PickupState {
    int ticksToReturn = 0; ///< 0 for never.
    Hash laidOutAs{};      ///< The pickup's settings then, so that it follows when they are tuned.

    void fields(auto& archive) { archive(ticksToReturn, laidOutAs); }
};

/// Lays out the level's pickups and brings them back, drops what the dead leave, and hands over what is touched. The
/// state has one entry for each pickup, in id order.
class Pickups : public SystemWithState<std::vector<PickupState>> {
public:
    static constexpr auto name = "pickups";

    struct Source {
        EntityId entity;
        Pickup pickup;
        glm::vec3 position;
        bool hasFloor; ///< One that was placed in the air stays there.
        Hash settings;
    };

    explicit Pickups(World& world);

    void tick(World& world) override;
    void readLevel(const World& world) override;
    QJsonObject progress(const World& world) const override;
    bool resume(World& world, const QJsonObject& progress) override;

    /// Null for an item that was dropped.
    const Source* sourceOf(const LooseItem& item) const
    {
        return item.placed < 0 ? nullptr : &m_sources[static_cast<size_t>(item.placed)];
    }

    /// Gives the player a pickup from wherever it lies.
    void give(World& world, const EntityId& entity);

private:
    void layOut(World& world, size_t index);
    void collect(World& world, Actor& actor);
    void take(World& world, Actor& actor, LooseId id);

    std::vector<Source> m_sources;
};

} // namespace skerry
