#include "plugins/city/runtime/Massing.h"

namespace skerry::city {

namespace {

constexpr int narrowestPavement = 5;
constexpr int longestBridge = 9; // Bays.
constexpr int lowestBridge = 2;  // A floor above the street lamps.

/// Most buildings are low, and a few tower over them.
int chooseFloors(const City& city, Dice dice)
{
    const float share = dice.share();
    const float steep = share * (0.35F + 0.65F * share);
    const glm::ivec2 range = glm::round(city.floors);
    return std::min(range.y, range.x + static_cast<int>(steep * static_cast<float>(range.y - range.x + 1)));
}

void stackStoreys(Lot& lot, Rect bays, int floors, Dice dice)
{
    constexpr int setback = 2;
    const int narrowest = lot.stairBays() + 2;
    int nextSetback = dice.between(2, 5);
    for (int floor = 0; floor < floors; ++floor) {
        if (floor == nextSetback) {
            nextSetback += dice.between(2, 5);
            for (int side = 0; side < 4; ++side) {
                if (dice.chance(0.4F) && bays.size()[side % 2] - setback >= narrowest)
                    (side < 2 ? bays.max : bays.min)[side % 2] += side < 2 ? -setback : setback;
            }
        }
        lot.storeys.push_back(bays);
    }
}

/// The door of a bridge must open into a room, and not onto the stairs.
bool canLand(const Lot& lot, glm::ivec2 bay, int floor)
{
    return floor < lot.floors() && lot.storeys[floor] == lot.storeys[0] && !lot.stairwell().contains(bay);
}

void tryBridge(CityPlan& plan, Lot& from, Lot& to, int axis)
{
    const Rect& near = from.storeys[0];
    const Rect& far = to.storeys[0];
    const int gap = far.min[axis] - near.max[axis];
    const Rect shared = near.within(far);
    if (gap < 1 || gap > longestBridge || shared.size()[1 - axis] < 3 || from.floorHeight != to.floorHeight)
        return;

    Dice dice = Dice(from.seed).of(Topic::Bridge).of(to.seed);
    if (!dice.chance(std::min(from.clutter, to.clutter)))
        return;
    Edge door{near.max - 1, axis};
    door.bay[1 - axis] = dice.between(shared.min[1 - axis] + 1, shared.max[1 - axis] - 2);
    const Edge farDoor = Edge{door.bay + door.outward() * gap, axis}.flipped();
    int floor = lowestBridge + dice.below(4);
    while (floor >= lowestBridge && !(canLand(from, door.bay, floor) && canLand(to, farDoor.bay, floor)))
        --floor;

    const Bridge bridge{door.flipped(), gap, from.levelOf(floor), dice.below(1000)};
    const Rect span = bridge.cells();
    const auto isInTheWay = [&](const Lot& lot) { return &lot != &from && &lot != &to && lot.cells.overlaps(span); };
    const auto crosses = [&](const Bridge& other) { return other.cells().overlaps(span); };
    if (floor < lowestBridge || std::ranges::any_of(plan.lots, isInTheWay) ||
        std::ranges::any_of(plan.bridges, crosses))
        return;
    plan.bridges.push_back(bridge);
    from.landings.push_back({door, floor});
    to.landings.push_back({farDoor, floor});
}

} // namespace

void shapeLot(Lot& lot, const City& city, const LotChoice& choice)
{
    lot.seed = choice.seed != 0 ? choice.seed : 1 + Dice(city.seed).of(Topic::Lot).of(lot.cells).below(999'999);
    lot.floorHeight = cellsIn(choice.floorHeight > 0 ? choice.floorHeight : city.floorHeight);
    lot.roomBays = glm::round((choice.roomSize.x > 0 ? choice.roomSize : city.roomSize) / 2.0F);
    lot.windows = choice.windows >= 0 ? choice.windows : city.windows;
    lot.clutter = choice.clutter >= 0 ? choice.clutter : city.clutter;

    const Dice dice(lot.seed);
    lot.use = choice.use;
    if (lot.use == LotUse::Any)
        lot.use = choice.floors == 0 && dice.of(Topic::Use).chance(city.plazas) ? LotUse::Plaza : LotUse::Building;
    const Rect bays = baysIn(lot.cells.grown(-narrowestPavement));
    if (lot.use == LotUse::Building && std::min(bays.size().x, bays.size().y) < lot.stairBays())
        lot.use = LotUse::Plaza;
    if (lot.use != LotUse::Building)
        return;

    const Dice massing = dice.of(Topic::Massing);
    stackStoreys(lot, bays, choice.floors > 0 ? choice.floors : chooseFloors(city, massing.of(0)), massing.of(1));
    // In a corner of the top floor, with the flights ending at an outer wall.
    const int side = massing.of(2).below(4);
    const Edge corner = edgesOf(lot.storeys.back(), (side + 2) % 4).back();
    lot.stairs = {corner.bay - corner.outward() * (lot.stairBays() - 1), side};
}

void planBridges(CityPlan& plan)
{
    std::vector<Lot*> tall;
    for (Lot& lot : plan.lots) {
        if (lot.floors() > lowestBridge)
            tall.push_back(&lot);
    }
    std::ranges::stable_sort(tall, {}, [](const Lot* lot) { return lot->storeys[0].min.x; });
    for (size_t i = 0; i < tall.size(); ++i) {
        const int reach = tall[i]->storeys[0].max.x + longestBridge;
        for (size_t j = i + 1; j < tall.size() && tall[j]->storeys[0].min.x <= reach; ++j) {
            tryBridge(plan, *tall[i], *tall[j], 0);
            tryBridge(plan, *tall[i], *tall[j], 1);
            tryBridge(plan, *tall[j], *tall[i], 1);
        }
    }
}

} // namespace skerry::city
