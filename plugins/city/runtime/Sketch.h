#pragma once

#include "plugins/city/runtime/Bays.h"
#include "plugins/city/runtime/City.h"
#include "plugins/city/runtime/Stuff.h"

#include <span>

namespace skerry::city {

struct Fill {
    Box box; ///< In voxels.
    Voxel voxel;
};

struct Room {
    int floor = 0;
    RoomKind kind = RoomKind::Flat;
    Rect cells;         ///< Inside its walls.
    glm::vec3 center{}; ///< A free spot on its floor, in metres from the city's centre.
};

/// A box of a prop, in the frame of an Edge. Neon1 and Cloth1 stand for any colour of their family.
struct PropBox {
    Box box;
    Stuff stuff;
};

using Prop = std::vector<PropBox>;

/// One part of a city as a list of boxes, of which later ones cover earlier ones. It is drawn in cells.
class Sketch {
public:
    explicit Sketch(int voxelsPerCell) : m_grain(voxelsPerCell) {}

    int grain() const { return m_grain; }
    const std::vector<Fill>& fills() const { return m_fills; }
    const Box& reach() const { return m_reach; }

    void fillVoxels(const Box& box, Voxel voxel)
    {
        if (box.isEmpty())
            return;
        m_fills.push_back({box, voxel});
        m_reach.add(box);
    }

    void fill(const Box& box, Voxel voxel) { fillVoxels({box.min * m_grain, box.max * m_grain}, voxel); }
    void fill(const Box& box, Stuff stuff) { fill(box, solidOf(stuff)); }

    /// A box in the frame of an edge, with its heights counted from `level`.
    void fill(const Edge& edge, int level, const Box& local, auto content)
    {
        fill(edge.place(local.moved({0, level, 0})), content);
    }

    /// The outermost cells of a rectangle.
    void outline(const Rect& cells, int bottom, int top, Stuff stuff)
    {
        for (const Rect& side : without(cells, cells.grown(-1)))
            fill(raised(side, bottom, top), stuff);
    }

    /// Without the corners: as round as a few voxels get.
    void drum(const Box& box, Stuff stuff)
    {
        fill({box.min + glm::ivec3(1, 0, 0), box.max - glm::ivec3(1, 0, 0)}, stuff);
        fill({box.min + glm::ivec3(0, 0, 1), box.max - glm::ivec3(0, 0, 1)}, stuff);
    }

    void stamp(const Prop& prop, const Edge& edge, glm::ivec3 offset, Dice dice)
    {
        const Stuff neon = Stuff::Neon1 + dice.below(4);
        const Stuff cloth = Stuff::Cloth1 + dice.below(3);
        for (const auto& [box, stuff] : prop) {
            const Stuff family = stuff == Stuff::Neon1 ? neon : cloth;
            fill(edge.place(box.moved(offset)), stuff == Stuff::Neon1 || stuff == Stuff::Cloth1 ? family : stuff);
        }
    }

    void stamp(const Prop& prop, const Edge& edge, int level, Dice dice) { stamp(prop, edge, {0, level, 0}, dice); }

    std::vector<Room> rooms;

private:
    int m_grain;
    std::vector<Fill> m_fills;
    Box m_reach;
};

} // namespace skerry::city
