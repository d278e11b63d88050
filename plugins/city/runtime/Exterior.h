#pragma once

#include "plugins/city/runtime/FloorPlan.h"
#include "plugins/city/runtime/Sketch.h"

namespace skerry::city {

/// The outside of one building: its doors, its windows, and all that hangs on its walls and stands on its roofs.
class Exterior {
public:
    Exterior(Sketch& sketch, const Lot& lot);

    Stuff wallOf(int floor) const { return floor == 0 ? m_base : m_wall; }

    /// To the street, to terraces, to balconies and to bridges.
    std::vector<Edge> exits(int floor) const;

    /// The doors are cut after this.
    void dress(const FloorPlan& plan, int floor);

    /// Parapets, and the clutter of the roof and the terraces.
    void crown();

private:
    /// What one upright strip of wall, a bay wide, is given over to.
    enum class Strip : uint8_t { Windows, Blank, Balconies, Pipes, Blade };

    Strip stripOf(const Edge& edge) const;
    bool hasBalcony(const Edge& edge, int floor) const;
    bool overlooksTerrace(const Edge& edge, int floor) const;
    void glaze(const Edge& edge, int floor, const FloorPlan& plan);
    void dressUpper(const Edge& edge, int floor, bool hasDoor);
    void dressStreetDoor(const Edge& outside, bool isWide, Dice dice);
    void dressShopfront(const std::vector<Edge>& edges, const std::vector<Edge>& doors);
    void clutterRoof(int floor);

    Sketch& m_sketch;
    const Lot& m_lot;
    Dice m_dice;
    Stuff m_wall;
    Stuff m_base;
    Stuff m_neon;
    int m_style;
};

} // namespace skerry::city
