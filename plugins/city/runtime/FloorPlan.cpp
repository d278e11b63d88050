#include "plugins/city/runtime/FloorPlan.h"

#include <map>
#include <numeric>

namespace skerry::city {

namespace {

RoomKind chooseKind(const Lot& lot, int floor, const Rect& bays, Dice dice)
{
    if (dice.chance(0.14F))
        return RoomKind::Store;
    if (floor == 0)
        return lot.storeys[0].grown(-1).within(bays) == bays ? RoomKind::Store : RoomKind::Shop;
    const bool isOfficeBlock = Dice(lot.seed).of(Topic::Rooms).chance(lot.floors() > 6 ? 0.6F : 0.25F);
    return isOfficeBlock != dice.chance(0.12F) ? RoomKind::Office : RoomKind::Flat;
}

} // namespace

FloorPlan::FloorPlan(const Lot& lot, int floor, const std::vector<Edge>& exits)
    : m_bays(lot.storeys[floor]), m_owners(static_cast<size_t>(m_bays.size().x * m_bays.size().y)),
      m_isWay(m_owners.size())
{
    const Dice dice = Dice(lot.seed).of(Topic::Rooms).of(floor);
    m_rooms.push_back({lot.stairwell(), RoomKind::Stairs, lot.stairs.bay});
    for (const Rect& rest : without(m_bays, lot.stairwell(), dice.of(0).below(2)))
        divide(rest, lot.roomBays, dice.of(rest));
    for (int room = 1; room < std::ssize(m_rooms); ++room) {
        const Rect& bays = m_rooms[room].bays;
        m_rooms[room].kind = chooseKind(lot, floor, bays, dice.of(room));
        bays.forEach([&](glm::ivec2 bay) { m_owners[indexOf(bay)] = room; });
    }

    cutDoors(lot, dice.of(Topic::Doors));
    for (const Edge& door : m_doors) {
        keepWayFrom(door.bay);
        keepWayFrom(door.flipped().bay);
    }
    for (const Edge& exit : exits)
        keepWayFrom(exit.bay);
}

void FloorPlan::divide(const Rect& bays, glm::ivec2 roomBays, Dice dice)
{
    const int axis = bays.size().x >= bays.size().y ? 0 : 1;
    const int length = bays.size()[axis];
    if (length <= roomBays.y) {
        m_rooms.push_back({bays, RoomKind::Flat, bays.min + bays.size() / 2});
        return;
    }
    Rect low = bays;
    Rect high = bays;
    low.max[axis] = high.min[axis] = bays.min[axis] + dice.between(roomBays.x, length - roomBays.x);
    divide(low, roomBays, dice.of(0));
    divide(high, roomBays, dice.of(1));
}

/// A random spanning tree of the rooms, and a few more doors so that there are ways around.
void FloorPlan::cutDoors(const Lot& lot, Dice dice)
{
    const auto takesDoor = [&](glm::ivec2 bay) {
        return roomAt(bay) != 0 || bay == lot.stairs.bay || bay == lot.stairs.shifted(1).bay;
    };
    std::map<std::pair<int, int>, std::vector<Edge>> walls;
    m_bays.forEach([&](glm::ivec2 bay) {
        for (const Edge& edge : {Edge{bay, 0}, Edge{bay, 1}}) {
            const glm::ivec2 beyond = edge.flipped().bay;
            if (m_bays.contains(beyond) && roomAt(bay) != roomAt(beyond) && takesDoor(bay) && takesDoor(beyond))
                walls[{roomAt(bay), roomAt(beyond)}].push_back(edge);
        }
    });

    std::vector<Edge> candidates;
    for (const auto& [rooms, edges] : walls) {
        candidates.push_back(dice.pick(edges));
        std::swap(candidates.back(), candidates[dice.below(static_cast<int>(candidates.size()))]);
    }
    std::vector<int> groups(m_rooms.size());
    std::iota(groups.begin(), groups.end(), 0);
    for (const Edge& door : candidates) {
        const int first = groups[roomAt(door.bay)];
        const int second = groups[roomAt(door.flipped().bay)];
        if (first != second || dice.chance(0.25F))
            m_doors.push_back(door);
        std::ranges::replace(groups, second, first);
    }
}

void FloorPlan::keepWayFrom(glm::ivec2 bay)
{
    const PlannedRoom& room = m_rooms[roomAt(bay)];
    // Away from the wall first, which leaves the walls to the furniture.
    const int first = bay.x == room.bays.min.x || bay.x == room.bays.max.x - 1 ? 0 : 1;
    m_isWay[indexOf(bay)] = true;
    for (const int axis : {first, 1 - first}) {
        while (bay[axis] != room.hub[axis]) {
            bay[axis] += bay[axis] < room.hub[axis] ? 1 : -1;
            m_isWay[indexOf(bay)] = true;
        }
    }
}

} // namespace skerry::city
