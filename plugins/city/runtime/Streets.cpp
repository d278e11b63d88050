#include "plugins/city/runtime/Streets.h"

#include "plugins/city/runtime/Building.h"
#include "plugins/city/runtime/Props.h"

namespace skerry::city {

namespace {

/// A frame whose origin is a corner of the cells, not of a bay: Z runs in from one side of the rectangle.
std::pair<Edge, glm::ivec3> frameOn(const Rect& cells, int side)
{
    const Edge edge{{0, 0}, side};
    const Box unit = edge.place(Box::of({0, 0, 0}));
    const glm::ivec2 offset = edgesOf(cells, side).front().bay - fromAbove(unit.min);
    const auto dot = [&](glm::ivec2 direction) { return offset.x * direction.x + offset.y * direction.y; };
    return {edge, {dot(edge.along()), 0, -dot(edge.outward())}};
}

/// Lamps stand on the kerb, in line with a wall between bays, so never in front of a door.
void lightPavement(Sketch& sketch, const Lot& lot, Dice dice)
{
    for (int side = 0; side < 4; ++side) {
        const auto [edge, corner] = frameOn(lot.cells, side);
        const int length = lot.cells.size()[1 - side % 2];
        const int toWallLine = (bayWidth - corner.x) & (bayPitch - 1);
        for (int x = toWallLine + bayPitch * dice.between(1, 3); x < length - bayPitch; x += 7 * bayPitch) {
            if (dice.chance(1.4F * lot.clutter))
                sketch.stamp(decor::streetLamp(), edge, corner + glm::ivec3(x - 3, 1, 0), dice);
        }
    }
}

void raiseMonument(Sketch& sketch, const Rect& cells, Dice dice)
{
    const Stuff neon = Stuff::Neon1 + dice.below(4);
    sketch.drum(raised(cells, 1, 3), Stuff::Kerb);
    sketch.fill(raised(cells.grown(-2), 2, 3), Stuff::Water);
    int level = 3;
    for (const int inset : {8, 9, 10, 11}) {
        const int top = level + dice.between(5, 9);
        sketch.fill(raised(cells.grown(-inset), level, top), Stuff::DarkMetal);
        sketch.drum(raised(cells.grown(1 - inset), top - 2, top - 1), neon);
        level = top;
    }
    sketch.drum(raised(cells.grown(-9), level, level + 6), neon);
}

void layPlaza(Sketch& sketch, const Lot& lot, Dice dice)
{
    const Rect bays = baysIn(lot.cells.grown(-5));
    if (bays.isEmpty())
        return;
    sketch.fill(raised(wallsOf(bays), 0, 1), Stuff::Plaza);
    Rect middle;
    if (std::min(bays.size().x, bays.size().y) >= 5 && lot.clutter > 0) {
        middle = Rect::of(bays.min + bays.size() / 2).grown(1);
        raiseMonument(sketch, wallsOf(middle), dice);
        middle = middle.grown(1);
    }
    bays.forEach([&](glm::ivec2 bay) {
        Dice own = dice.of(bay);
        if (bay.x % 2 == 0 && bay.y % 2 == 0 && !middle.contains(bay) && own.chance(lot.clutter)) {
            const Edge edge{bay, own.below(4)};
            sketch.stamp(own.pick(decor::plazaProps()), edge, 1, own);
        }
    });
}

} // namespace

void sketchGround(Sketch& sketch, const Rect& ground)
{
    sketch.fill(raised(ground, -groundDepth, 1 - groundDepth), Stuff::Bedrock);
    sketch.fill(raised(ground, 1 - groundDepth, -1), Stuff::Earth);
    sketch.fill(raised(ground, -1, 0), Stuff::Asphalt);
}

void sketchRoad(Sketch& sketch, const Road& road, const std::vector<Rect>& taken, float clutter, int seed)
{
    const int width = road.width();
    const int length = road.cells.size()[road.axis];
    if (width < 20)
        return;
    const auto frame = frameOn(road.cells, road.axis);
    const Edge edge = frame.first;
    const glm::ivec3 corner = frame.second;
    const auto isFree = [&](const Box& local) {
        const Rect cells = fromAbove(edge.place(local.moved(corner))).grown(bayPitch);
        return std::ranges::none_of(taken, [&](const Rect& lot) { return lot.overlaps(cells); });
    };
    const auto mark = [&](const Box& local, Stuff stuff) {
        if (isFree(local))
            sketch.fill(edge.place(local.moved(corner)), stuff);
    };
    for (const int z : {2, length - 12}) {
        for (int x = 2; x + 4 <= width; x += 4)
            mark({{x, -1, z}, {x + 2, 0, z + 10}}, Stuff::White);
    }
    for (int z = 20; z + 28 < length; z += 20)
        mark({{width / 2, -1, z}, {width / 2 + 1, 0, z + 10}}, Stuff::RoadLine);

    // Vehicles keep a bay from each kerb and from each other.
    const int lanes = width - 2 * bayPitch - bayWidth;
    Dice dice = Dice(seed).of(Topic::Street).of(road.cells);
    for (int z = 24; lanes >= 0 && z + 40 < length; z += 32) {
        const glm::ivec3 place(bayPitch + (dice.chance(0.5F) ? lanes : 0), 0, z + dice.below(8));
        if (dice.chance(0.35F * clutter) && isFree({place, place + glm::ivec3(bayWidth, 1, 2 * bayPitch)}))
            sketch.stamp(dice.pick(decor::vehicles()), edge, corner + place, dice.of(z));
    }
}

void sketchLot(Sketch& sketch, const Lot& lot, int number)
{
    const Dice dice = Dice(lot.seed).of(Topic::Street);
    sketch.fill(raised(lot.cells, 0, 1), Stuff::Kerb);
    sketch.fill(raised(lot.cells.grown(-1), 0, 1), Stuff::Pavement);
    if (lot.use == LotUse::Empty)
        return;
    lightPavement(sketch, lot, dice.of(0));
    if (lot.use == LotUse::Plaza)
        layPlaza(sketch, lot, dice.of(1));
    else
        sketchBuilding(sketch, lot, number);
}

void sketchBridge(Sketch& sketch, const Bridge& bridge)
{
    Dice dice(bridge.seed);
    const int length = bridge.bays * bayPitch - 1;
    const Stuff neon = Stuff::Neon1 + dice.below(4);
    const bool isRoofed = dice.chance(0.5F);
    const auto put = [&](const Box& box, Stuff stuff) { sketch.fill(bridge.start, bridge.height, box, stuff); };
    put({{-1, -2, 0}, {bayPitch, 0, length}}, Stuff::Metal);
    for (const int x : {-1, bayWidth}) {
        put({{x, -2, 0}, {x + 1, -1, length}}, neon);
        put({{x, -1, 0}, {x + 1, 3, length}}, Stuff::Trim);
        for (int z = bayWidth; isRoofed && z < length; z += bayPitch)
            put({{x, 3, z}, {x + 1, doorHeight, z + 1}}, Stuff::DarkMetal);
    }
    if (isRoofed)
        put({{-1, doorHeight, 0}, {bayPitch, doorHeight + 1, length}}, Stuff::Rust);
}

} // namespace skerry::city
