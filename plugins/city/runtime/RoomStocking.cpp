#include "plugins/city/runtime/RoomStocking.h"

#include "plugins/city/runtime/FreeSpots.h"
#include "plugins/city/runtime/VoxelScenery.h"
#include "runtime/simulation/World.h"

namespace skerry::city {

namespace {

void stockRooms(World& world, const EntityId& id, const VoxelOrigin& origin)
{
    const CityVoxels& generated = *origin.generated;
    for (int lot = 0; lot < std::ssize(generated.plan().lots); ++lot) {
        for (const Room& room : generated.roomsOf(lot)) {
            const glm::vec3 spot = transformPoint(origin.transform, room.center);
            for (const RoomStock& stock : origin.city->rooms) {
                if (stock.kind != room.kind)
                    continue;
                if (!stock.loot.isEmpty() && world.random().between(0, 1) < stock.lootChance)
                    world.dropLoot(stock.loot, spot);
                if (!stock.spawns.isEmpty() && world.random().between(0, 1) < stock.spawnChance)
                    world.run({.name = "spawn", .position = spot, .text = stock.spawns.text(), .entity = id});
            }
        }
    }
}

void freeTheBuried(World& world, const VoxelScenery& scenery)
{
    for (Actor& actor : world.actors()) {
        if (!isBuried(scenery, actor.position(), actor.body.shape))
            continue;
        if (const auto spot = freeSpotNear(scenery, actor.position(), actor.body.shape))
            world.place(actor, *spot);
    }
}

} // namespace

void RoomStocking::tick(World& world)
{
    if (std::exchange(mutableState(), true))
        return;
    for (const Placed<City>& placed : world.level().all<City>()) {
        const auto scenery = VoxelScenery::shownBy(world.playable().stage.find(placed.id, typeOf<City>().name));
        if (!scenery)
            continue;
        if (placed.component.newSeedEachGame)
            freeTheBuried(world, *scenery);
        stockRooms(world, placed.id, scenery->origin());
    }
}

QJsonObject RoomStocking::progress(const World& /*world*/) const
{
    return {{"stocked", state()}};
}

bool RoomStocking::resume(World& /*world*/, const QJsonObject& progress)
{
    mutableState() = progress["stocked"].toBool();
    return true;
}

} // namespace skerry::city
