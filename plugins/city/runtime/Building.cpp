#include "plugins/city/runtime/Building.h"

#include "plugins/city/runtime/Exterior.h"
#include "plugins/city/runtime/Furnishing.h"

namespace skerry::city {

namespace {

class BuildingSketcher {
public:
    BuildingSketcher(Sketch& sketch, const Lot& lot, int number)
        : m_sketch(sketch), m_lot(lot), m_number(number), m_exterior(sketch, lot)
    {}

    void build()
    {
        for (int floor = 0; floor < m_lot.floors(); ++floor)
            raiseShell(floor);
        for (int floor = 0; floor < m_lot.floors(); ++floor) {
            const std::vector<Edge> exits = m_exterior.exits(floor);
            const FloorPlan plan(m_lot, floor, exits);
            for (const PlannedRoom& room : plan.rooms())
                buildRoom(room, floor);
            furnishFloor(m_sketch, m_lot, plan, floor);
            m_exterior.dress(plan, floor);
            for (const std::vector<Edge>& doors : {plan.doors(), exits}) {
                for (const Edge& door : doors)
                    cutDoor(door, floor);
            }
        }
        m_exterior.crown();
        raiseStairHead();
        for (int floor = m_lot.floors() - 1; floor >= 0; --floor)
            openStairwell(floor + 1);
        for (int floor = 0; floor < m_lot.floors(); ++floor)
            buildStairs(floor);
    }

private:
    Voxel airOn(int floor) const { return airOf(Zone(1 + m_number * (mostFloors + 1) + floor)); }

    void raiseShell(int floor)
    {
        const Rect walls = wallsOf(m_lot.storeys[floor]);
        const int level = m_lot.levelOf(floor);
        const int ceiling = m_lot.ceilingOf(floor);
        m_sketch.fill(raised(walls, level - 1, ceiling + 2), m_exterior.wallOf(floor));
        m_sketch.fill(raised(walls.grown(-1), level, ceiling), airOn(floor));
        m_sketch.fill(raised(walls.grown(-1), ceiling, ceiling + 1), Stuff::Ceiling);
        m_sketch.fill(raised(walls.grown(-1), ceiling + 1, ceiling + 2), Stuff::Roof);
    }

    void buildRoom(const PlannedRoom& room, int floor)
    {
        const int level = m_lot.levelOf(floor);
        const Rect walls = wallsOf(room.bays);
        const Rect inside = wallsOf(m_lot.storeys[floor]).grown(-1);
        const Dice dice = Dice(m_lot.seed).of(Topic::Furniture).of(floor);
        constexpr std::array floorings{Stuff::Boards, Stuff::Tiles, Stuff::Carpet, Stuff::Concrete, Stuff::Concrete};
        m_sketch.fill(raised(walls.within(inside), level - 1, level), floorings[static_cast<size_t>(room.kind)]);
        for (const Rect& side : without(walls, walls.grown(-1))) {
            m_sketch.fill(raised(side.within(inside), level, m_lot.ceilingOf(floor)),
                          Stuff::Plaster1 + dice.of(0).below(3));
            m_sketch.fill(raised(side.within(inside), level, level + 1), Stuff::Trim);
        }
        noteRoom(room, floor);
    }

    void noteRoom(const PlannedRoom& room, int floor)
    {
        const glm::vec2 hub = glm::vec2(room.hub * bayPitch) + (bayPitch + 1) / 2.0F;
        m_sketch.rooms.push_back({floor, room.kind, wallsOf(room.bays).grown(-1),
                                  glm::vec3(hub.x, m_lot.levelOf(floor), hub.y) / cellsPerMetre});
    }

    void cutDoor(const Edge& door, int floor)
    {
        m_sketch.fill(door, m_lot.levelOf(floor), {{0, 0, -1}, {bayWidth, doorHeight, 0}}, airOn(floor));
    }

    /// The hut in which the stairs reach the roof.
    void raiseStairHead()
    {
        const int roof = m_lot.floors();
        const int level = m_lot.levelOf(roof);
        const Rect walls = wallsOf(m_lot.stairwell());
        m_sketch.fill(raised(walls, level, level + doorHeight + 2), m_exterior.wallOf(roof));
        m_sketch.fill(raised(walls, level + doorHeight + 2, level + doorHeight + 3), Stuff::Trim);
        m_sketch.fill(raised(walls.grown(-1), level, level + doorHeight + 1), airOn(roof));
        m_sketch.fill(m_lot.stairs, level + doorHeight + 1, {{4, 0, 3}, {11, 1, 5}}, Stuff::Lamp);
        const Edge door = m_lot.stairs.shifted(1).turned();
        cutDoor(door, roof);
        m_sketch.fill(door, level + doorHeight, {{2, 0, -2}, {5, 1, -1}}, Stuff::Neon4);
        m_sketch.fill(m_lot.stairs, level, {{0, -1, bayWidth}, {bayPitch, 4, bayPitch}}, Stuff::Hazard);
        noteRoom({m_lot.stairwell(), RoomKind::Stairs, m_lot.stairs.shifted(1).bay}, roof);
    }

    int stairDepth() const { return m_lot.stairBays() * bayPitch - 1; }

    void openStairwell(int floor)
    {
        m_sketch.fill(m_lot.stairs, m_lot.levelOf(floor), {{0, -2, bayPitch}, {bayPitch + bayWidth, 0, stairDepth()}},
                      airOn(floor - 1));
    }

    /// Two flights side by side, with a half landing at the far end. Each step is a voxel high and two deep.
    void buildStairs(int floor)
    {
        const int grain = m_sketch.grain();
        const int level = m_lot.levelOf(floor);
        const int lower = m_lot.floorHeight / 2;
        const int upper = m_lot.floorHeight - lower;
        const auto step = [&](int left, int top, int near) {
            const Box box{{left * grain, top - 2, near}, {(left + bayWidth) * grain, top, near + 2}};
            m_sketch.fillVoxels(m_lot.stairs.place(box, grain), solidOf(top % 2 == 0 ? Stuff::Concrete : Stuff::Kerb));
        };
        const auto put = [&](const Box& box, Stuff stuff) { m_sketch.fill(m_lot.stairs, level, box, stuff); };
        put({{0, lower - 2, bayPitch + 2 * lower}, {bayPitch, lower, stairDepth()}}, Stuff::Concrete);
        put({{bayPitch, lower - 2, bayPitch + 2 * upper}, {bayPitch + bayWidth, lower, stairDepth()}}, Stuff::Concrete);
        put({{bayWidth, 0, bayPitch}, {bayPitch, m_lot.floorHeight, bayPitch + 2 * lower}}, Stuff::Trim);
        put({{bayWidth, 4, bayPitch}, {bayPitch, 8, bayPitch + 1}}, Stuff::Neon2);
        for (int i = 0; i < lower * grain; ++i)
            step(0, level * grain + i + 1, bayPitch * grain + 2 * i);
        for (int i = 0; i < upper * grain; ++i)
            step(bayPitch, (level + lower) * grain + i + 1, (bayPitch + 2 * upper) * grain - 2 * (i + 1));
    }

    Sketch& m_sketch;
    const Lot& m_lot;
    int m_number;
    Exterior m_exterior;
};

} // namespace

void sketchBuilding(Sketch& sketch, const Lot& lot, int number)
{
    BuildingSketcher(sketch, lot, number).build();
}

} // namespace skerry::city
