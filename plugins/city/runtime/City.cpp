#include "plugins/city/runtime/City.h"

#include "runtime/core/Text.h"

namespace skerry::city {

QStringList roomKindNames()
{
    return {"flat", "shop", "office", "store", "stairs"};
}

PropertyTable<LotChoice> LotChoice::table()
{
    using Self = LotChoice;
    return PropertyTable<Self>("lot", Text::tr("What one lot has instead of the city's settings."))
        .vector2("at", &Self::at, {-1000, 1000, "m"},
                 Text::tr("A point in the lot, along X and Z from the city's centre. The middle of a locked lot."))
        .choice("use", &Self::use, {"any", "building", "plaza", "empty"}, Text::tr("What stands on it."))
        .integer("seed", &Self::seed, {0, 1e9F}, Text::tr("Decides all that is left to chance; 0 follows the city."))
        .integer("floors", &Self::floors, {0, mostFloors}, Text::tr("0 leaves it to chance."))
        .number("floor_height", &Self::floorHeight, {0, 6, "m"}, Text::tr("3 m or more; 0 follows the city."))
        .vector2("room_size", &Self::roomSize, {0, 40, "m"},
                 Text::tr("The shortest and longest side; 0 follows the city."))
        .number("windows", &Self::windows, {-1, 1}, Text::tr("Below 0 follows the city."))
        .number("clutter", &Self::clutter, {-1, 1}, Text::tr("Below 0 follows the city."))
        .flag("locked", &Self::locked, Text::tr("It keeps its place and size, and new roads go around it."))
        .vector2("size", &Self::size, {0, 1024, "m"}, Text::tr("Of a locked lot."));
}

PropertyTable<RoomStock> RoomStock::table()
{
    using Self = RoomStock;
    return PropertyTable<Self>("room", Text::tr("What is found in one kind of room."))
        .choice("kind", &Self::kind, roomKindNames(), Text::tr("The rooms that this is for."))
        .asset("loot", &Self::loot, "loot", Text::tr("The loot table that is rolled there when a game starts."))
        .number("loot_chance", &Self::lootChance, {0, 1}, Text::tr("The share of these rooms that have loot."))
        .asset("spawns", &Self::spawns, "spawns", Text::tr("The spawn table that says who is there."))
        .number("spawn_chance", &Self::spawnChance, {0, 1}, Text::tr("The share of these rooms that have someone."));
}

PropertyTable<City> City::table()
{
    using Self = City;
    return PropertyTable<Self>("city", Text::tr("A district of voxels whose rooms can be entered and walls destroyed."))
        .integer("seed", &Self::seed, {0, 1e9F}, Text::tr("The same seed and settings give the same city."))
        .vector2("size", &Self::size, {24, 1024, "m"}, Text::tr("Along X and Z, with the road around it."))
        .vector2("lot_area", &Self::lotArea, {150, 10000, "m²"}, Text::tr("The smallest and the largest lot."))
        .number("avenue_width", &Self::avenueWidth, {2, 24, "m"}, Text::tr("Of the first roads that split the ground."))
        .number("alley_width", &Self::alleyWidth, {2, 12, "m"}, Text::tr("Of the last ones. Pavements are extra."))
        .number("plazas", &Self::plazas, {0, 1}, Text::tr("The share of lots that are left open."))
        .vector2("floors", &Self::floors, {1, mostFloors}, Text::tr("Of the lowest and the tallest buildings."))
        .number("floor_height", &Self::floorHeight, {3, 6, "m"}, Text::tr("From one floor to the next."))
        .vector2("room_size", &Self::roomSize, {4, 40, "m"},
                 Text::tr("The shortest and longest side of a room. Walls stand on a grid of 2 m."))
        .number("windows", &Self::windows, {0, 1}, Text::tr("The share of the outer walls that has windows."))
        .number("clutter", &Self::clutter, {0, 1}, Text::tr("How much there is of furniture, signs and the like."))
        .asset("palette", &Self::palette, "palette", Text::tr("The voxel materials that it is built of."))
        .choice("voxel_size", &Self::grain, {"0.25", "0.125"},
                Text::tr("In metres. Finer voxels give finer stairs, holes and hand edits."))
        .number("shoulder", &Self::shoulder, {0, 100, "m"},
                Text::tr("How far around the city terrain is eased to its level."))
        .flag("new_seed_each_game", &Self::newSeedEachGame,
              Text::tr("Each new game makes the city from the game's own seed. Locked lots stay."))
        .flag("indestructible", &Self::indestructible, Text::tr("Nothing of it can be damaged."))
        .list("rooms", &Self::rooms, 16, Text::tr("Loot and spawn tables by kind of room."))
        .list("lots", &Self::lots, 1000, Text::tr("Locked, re-rolled and overridden lots; see the City dock."));
}

} // namespace skerry::city
