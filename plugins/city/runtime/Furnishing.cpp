#include "plugins/city/runtime/Furnishing.h"

#include "plugins/city/runtime/Props.h"

namespace skerry::city {

namespace {

class Furnisher {
public:
    Furnisher(Sketch& sketch, const Lot& lot, const FloorPlan& plan, int floor)
        : m_sketch(sketch), m_lot(lot), m_plan(plan), m_storey(lot.storeys[floor]), m_level(lot.levelOf(floor)),
          m_ceiling(lot.ceilingOf(floor))
    {}

    void furnish(const PlannedRoom& room, Dice dice)
    {
        light(room, dice.of(0));
        if (room.kind != RoomKind::Store && std::min(room.bays.size().x, room.bays.size().y) > 2 &&
            dice.chance(m_lot.clutter))
            layRug(room, dice.of(1));
        for (const int side : {0, 1})
            decorateWall(room, side, dice.of(2 + side));
        room.bays.forEach([&](glm::ivec2 bay) {
            if (!m_plan.isWay(bay))
                placeFurniture(room, bay, dice.of(bay));
        });
    }

private:
    /// Strips of light the long way of the room, and a duct beside them where there is headroom.
    void light(const PlannedRoom& room, Dice dice)
    {
        const int side = room.bays.size().x >= room.bays.size().y ? 1 : 0;
        const std::vector<Edge> edges = edgesOf(room.bays, side);
        const int length = static_cast<int>(edges.size()) * bayPitch - 1;
        const int width = room.bays.size()[side] * bayPitch - 1;
        const int inset = std::min(5, length / 4);
        const Stuff lamp = room.kind == RoomKind::Shop ? Stuff::Neon1 + dice.below(3) : Stuff::Lamp;
        m_sketch.fill(Edge{room.hub, side}, m_ceiling, {{1, 0, 2}, {6, 1, 5}}, Stuff::Lamp);
        for (int z = 5; room.kind != RoomKind::Flat && width > 2 * bayPitch && z < width; z += width - 11)
            m_sketch.fill(edges.front(), m_ceiling, {{inset, 0, z}, {length - inset, 1, z + 1}}, lamp);
        if (m_ceiling - m_level <= doorHeight || !dice.chance(m_lot.clutter))
            return;
        const int depth = std::min(2, m_ceiling - m_level - doorHeight);
        if (room.kind == RoomKind::Flat) {
            for (int x = bayWidth; x < length; x += 2 * bayPitch)
                m_sketch.fill(edges.front(), m_ceiling, {{x, -1, 0}, {x + 1, 0, width}}, Stuff::Wood);
        } else {
            m_sketch.fill(edges.front(), m_ceiling, {{0, -depth, 1}, {length, 0, 3}},
                          room.kind == RoomKind::Store ? Stuff::Rust : Stuff::Vent);
        }
    }

    void layRug(const PlannedRoom& room, Dice dice)
    {
        const Rect rug = wallsOf(Rect::of(room.hub)).grown(dice.between(2, 5));
        const int color = dice.below(3);
        m_sketch.fill(raised(rug, m_level - 1, m_level),
                      room.kind == RoomKind::Flat ? Stuff::Cloth1 + color : Stuff::Trim);
        m_sketch.fill(raised(rug.grown(-1), m_level - 1, m_level),
                      room.kind == RoomKind::Office ? Stuff::Boards : Stuff::Cloth1 + (color + 1) % 3);
    }

    /// A wall between rooms is one cell thick, so the room beyond gets the same.
    void decorateWall(const PlannedRoom& room, int side, Dice dice)
    {
        const std::vector<Edge> edges = edgesOf(room.bays, side);
        if (!m_storey.contains(edges.front().flipped().bay))
            return;
        const int length = static_cast<int>(edges.size()) * bayPitch - 1;
        const Stuff neon = Stuff::Neon1 + dice.below(3);
        if (dice.chance(0.7F * m_lot.clutter))
            m_sketch.fill(edges.front(), m_ceiling, {{0, -1, -1}, {length, 0, 0}}, neon);
        for (const Edge& edge : edges) {
            if (Dice own = dice.of(edge); own.chance(0.5F * m_lot.clutter))
                m_sketch.stamp(own.pick(decor::pictures()), edge, m_level, own.of(0));
        }
    }

    void placeFurniture(const PlannedRoom& room, glm::ivec2 bay, Dice dice)
    {
        // Inner walls are preferred, which keeps the windows clear.
        const int firstSide = dice.below(4);
        Edge back{bay, firstSide};
        int best = 0;
        for (int turn = 0; turn < 4; ++turn) {
            const Edge edge{bay, (firstSide + turn) % 4};
            const glm::ivec2 beyond = edge.flipped().bay;
            if (const int score = room.bays.contains(beyond) ? 0 : 1 + int{m_storey.contains(beyond)}; score > best)
                std::tie(back, best) = std::pair(edge, score);
        }
        if (dice.chance(m_lot.clutter * std::array{0.7F, 0.8F, 1.25F}[best]))
            m_sketch.stamp(dice.pick(best > 0 ? decor::wallFurniture(room.kind) : decor::freeFurniture(room.kind)),
                           back, m_level, dice);
    }

    Sketch& m_sketch;
    const Lot& m_lot;
    const FloorPlan& m_plan;
    Rect m_storey;
    int m_level;
    int m_ceiling;
};

} // namespace

void furnishFloor(Sketch& sketch, const Lot& lot, const FloorPlan& plan, int floor)
{
    Furnisher furnisher(sketch, lot, plan, floor);
    for (const PlannedRoom& room : std::span(plan.rooms()).subspan(1))
        furnisher.furnish(room, Dice(lot.seed).of(Topic::Furniture).of(floor).of(room.bays));
    sketch.fill(lot.stairs, lot.ceilingOf(floor), {{4, 0, 3}, {11, 1, 5}}, Stuff::Lamp);
}

} // namespace skerry::city
