#pragma once

#include "plugins/city/runtime/CityPlan.h"

namespace skerry::city {

struct PlannedRoom {
    Rect bays;
    RoomKind kind = RoomKind::Flat;
    glm::ivec2 hub{}; ///< The free bay that the ways from all its doors lead to.
};

/// Step 3: the rooms and doors of one floor, and the bays that must stay free to walk between them.
class FloorPlan {
public:
    /// `exits` are the doors in the outer walls.
    FloorPlan(const Lot& lot, int floor, const std::vector<Edge>& exits);

    /// The first is the stairwell.
    const std::vector<PlannedRoom>& rooms() const { return m_rooms; }

    /// Between rooms.
    const std::vector<Edge>& doors() const { return m_doors; }

    int roomAt(glm::ivec2 bay) const { return m_owners[indexOf(bay)]; }
    bool isWay(glm::ivec2 bay) const { return m_isWay[indexOf(bay)]; }

private:
    int indexOf(glm::ivec2 bay) const { return (bay.y - m_bays.min.y) * m_bays.size().x + bay.x - m_bays.min.x; }
    void divide(const Rect& bays, glm::ivec2 roomBays, Dice dice);
    void cutDoors(const Lot& lot, Dice dice);
    void keepWayFrom(glm::ivec2 bay);

    Rect m_bays;
    std::vector<PlannedRoom> m_rooms;
    std::vector<Edge> m_doors;
    std::vector<int> m_owners;
    std::vector<bool> m_isWay;
};

} // namespace skerry::city
