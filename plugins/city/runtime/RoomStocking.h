#pragma once

#include "runtime/simulation/System.h"

namespace skerry::city {

/// Gives the rooms of each city their loot and their spawns as a game starts, and moves whoever a new seed has buried.
class RoomStocking : public SystemWithState<bool> {
public:
    static constexpr auto name = "city_rooms";

    void tick(World& world) override;

    /// A saved game has its own loot and people.
    QJsonObject progress(const World& world) const override;
    bool resume(World& world, const QJsonObject& progress) override;
};

} // namespace skerry::city
