#include "plugins/city/runtime/Exterior.h"

#include "plugins/city/runtime/Props.h"
#include "plugins/city/runtime/Signs.h"

namespace skerry::city {

namespace {

enum class Trait : uint8_t { Wall, Base, Neon, Style, Bands, Piers, Crown, Doors, Lights, Strips, Props, Board };

bool holds(const std::vector<Edge>& edges, const Edge& edge)
{
    return std::ranges::find(edges, edge) != edges.end();
}

} // namespace

Exterior::Exterior(Sketch& sketch, const Lot& lot)
    : m_sketch(sketch), m_lot(lot), m_dice(Dice(lot.seed).of(Topic::Facade)),
      m_wall(Stuff::Wall1 + m_dice.of(Trait::Wall).below(6)),
      m_base(m_dice.of(Trait::Base).chance(0.5F) ? m_wall : Stuff::Wall1 + m_dice.of(Trait::Base).below(6)),
      m_neon(Stuff::Neon1 + m_dice.of(Trait::Neon).below(4)), m_style(m_dice.of(Trait::Style).below(4))
{}

Exterior::Strip Exterior::stripOf(const Edge& edge) const
{
    Dice dice = m_dice.of(Trait::Strips).of(edge);
    const bool hasWindows = dice.chance(m_lot.windows);
    const bool hasBridge = std::ranges::find(m_lot.landings, edge, &Landing::edge) != m_lot.landings.end();
    const float throwOfDice = dice.share();
    if (!hasBridge && hasWindows && throwOfDice < 0.16F * m_lot.clutter && m_style != 2)
        return Strip::Balconies;
    if (!hasBridge && throwOfDice > 1 - (hasWindows ? 0.08F : 0.35F) * m_lot.clutter)
        return Strip::Blade;
    if (!hasBridge && !hasWindows && throwOfDice < 0.5F * m_lot.clutter)
        return Strip::Pipes;
    return hasWindows ? Strip::Windows : Strip::Blank;
}

bool Exterior::overlooksTerrace(const Edge& edge, int floor) const
{
    return floor > 0 && m_lot.storeys[floor - 1].contains(edge.flipped().bay);
}

bool Exterior::hasBalcony(const Edge& edge, int floor) const
{
    return floor > 1 && stripOf(edge) == Strip::Balconies && !overlooksTerrace(edge, floor) &&
           !m_lot.stairwell().contains(edge.bay);
}

std::vector<Edge> Exterior::exits(int floor) const
{
    std::vector<Edge> doors;
    Dice dice = m_dice.of(Trait::Doors).of(floor);
    for (int side = 0; side < 4; ++side) {
        std::vector<Edge> edges = edgesOf(m_lot.storeys[floor], side);
        std::erase_if(edges, [&](const Edge& edge) { return m_lot.stairwell().contains(edge.bay); });
        if (edges.empty())
            continue;
        const Edge door = dice.pick(edges);
        // Two sides at least have a street door.
        if (floor == 0 ? doors.size() < 2 || dice.chance(0.6F) : overlooksTerrace(door, floor))
            doors.push_back(door);
        std::ranges::copy_if(edges, std::back_inserter(doors),
                             [&](const Edge& edge) { return hasBalcony(edge, floor); });
    }
    for (const Landing& landing : m_lot.landings) {
        if (landing.floor == floor)
            doors.push_back(landing.edge);
    }
    return doors;
}

void Exterior::dress(const FloorPlan& plan, int floor)
{
    const Rect& bays = m_lot.storeys[floor];
    const int level = m_lot.levelOf(floor);
    const std::vector<Edge> doors = exits(floor);
    if (floor == 0)
        m_sketch.outline(wallsOf(bays), level, level + 1, Stuff::Trim);
    else if (floor == 1 || m_dice.of(Trait::Bands).chance(0.5F))
        m_sketch.outline(wallsOf(bays), level - 2, level, Stuff::Trim);

    for (int side = 0; side < 4; ++side) {
        const std::vector<Edge> edges = edgesOf(bays, side);
        for (const Edge& edge : edges) {
            if (!holds(doors, edge))
                glaze(edge, floor, plan);
            if (floor > 0)
                dressUpper(edge, floor, holds(doors, edge));
        }
        if (floor == 0)
            dressShopfront(edges, doors);
        if (const int piers = m_dice.of(Trait::Piers).below(5); piers < 2 || (piers == 2 && m_lot.floors() > 5))
            m_sketch.fill(edges.front(), level, {{-2, -1, -2}, {0, m_lot.floorHeight - 1, 0}},
                          piers == 2 && floor > 0 && m_lot.clutter > 0 ? m_neon : Stuff::Trim);
    }
}

void Exterior::glaze(const Edge& edge, int floor, const FloorPlan& plan)
{
    const Strip strip = stripOf(edge);
    if (strip != Strip::Windows && strip != Strip::Balconies)
        return;
    const int room = plan.roomAt(edge.bay);
    // Flights of stairs would cut across them.
    if (room == 0 && edge.bay != m_lot.stairs.bay)
        return;
    Dice lights = m_dice.of(Trait::Lights).of(floor).of(room);
    const RoomKind kind = plan.rooms()[room].kind;
    const Stuff lit = lights.chance(kind == RoomKind::Office ? 0.8F : 0.2F) ? Stuff::WindowCool : Stuff::WindowWarm;
    const Stuff glass = lights.chance(floor == 0 ? 0.85F : 0.55F) ? lit : Stuff::WindowDark;

    // Punched, ribbon, curtain wall and slit.
    const int top = m_lot.floorHeight - 4;
    const std::array<Rect, 4> panes{
        {{{1, 3}, {6, top - 1}}, {{0, 4}, {7, top - 1}}, {{0, 1}, {7, top + 1}}, {{2, 2}, {5, top}}}};
    Rect pane = floor == 0 ? Rect{{0, 2}, {7, 8}} : panes[m_style];
    if (const Edge next = edge.shifted(1); floor > 0 && room > 0 && m_style == 1 &&
                                           m_lot.storeys[floor].contains(next.bay) && plan.roomAt(next.bay) == room &&
                                           stripOf(next) == Strip::Windows)
        pane.max.x = bayPitch;
    m_sketch.fill(edge, m_lot.levelOf(floor), {{pane.min.x, pane.min.y, -1}, {pane.max.x, pane.max.y, 0}}, glass);
}

void Exterior::dressUpper(const Edge& edge, int floor, bool hasDoor)
{
    const Edge outside = edge.flipped();
    const int level = m_lot.levelOf(floor);
    const Strip strip = stripOf(edge);
    Dice dice = m_dice.of(Trait::Props).of(edge).of(floor);
    if (overlooksTerrace(edge, floor))
        return;
    if (hasBalcony(edge, floor)) {
        m_sketch.stamp(decor::balcony(), outside, level, m_dice.of(edge));
    } else if (strip == Strip::Pipes) {
        m_sketch.fill(outside, level, {{1, -2, 0}, {3, m_lot.floorHeight - 2, 1}}, Stuff::Rust);
        m_sketch.fill(outside, level, {{5, -2, 0}, {6, m_lot.floorHeight - 2, 1}}, Stuff::Metal);
    } else if (strip == Strip::Blade && floor % 3 == 1 && dice.chance(floor == 1 ? 1 : 0.4F)) {
        const bool spansTwo = floor + 1 < m_lot.floors() && m_lot.storeys[floor + 1].contains(edge.bay);
        hangBlade(m_sketch, outside, level + 2, (spansTwo ? dice.between(5, 8) : 3) * m_lot.floorHeight / 4, dice);
    } else if (!hasDoor && floor > 1 && strip != Strip::Blade && dice.chance(0.16F * m_lot.clutter)) {
        m_sketch.stamp(dice.pick(decor::wallProps()), outside, level - 2, dice);
    }
}

void Exterior::dressStreetDoor(const Edge& outside, bool isWide, Dice dice)
{
    const int level = m_lot.levelOf(0);
    for (const int x : {-1, bayWidth})
        m_sketch.fill(outside, level, {{x, 0, -1}, {x + 1, doorHeight, 0}}, m_lot.clutter > 0 ? m_neon : Stuff::Trim);
    if (dice.chance(1.4F * m_lot.clutter))
        hangFascia(m_sketch, outside.shifted(isWide ? -1 : 0), level + doorHeight, isWide ? 3 : 1, dice);
}

void Exterior::dressShopfront(const std::vector<Edge>& edges, const std::vector<Edge>& doors)
{
    const int level = m_lot.levelOf(0);
    for (size_t i = 0; i < edges.size(); ++i) {
        const Edge outside = edges[i].flipped();
        Dice dice = m_dice.of(Trait::Props).of(edges[i]);
        if (holds(doors, edges[i])) {
            dressStreetDoor(outside, i > 0 && i + 1 < edges.size(), dice);
            continue;
        }
        if (holds(doors, edges[i].shifted(1)) || holds(doors, edges[i].shifted(-1)))
            continue;
        if (stripOf(edges[i]) == Strip::Windows &&
            m_dice.of(edges[i].side).of(static_cast<int>(i / 3)).chance(0.6F * m_lot.clutter))
            m_sketch.stamp(decor::awning(), outside, level, m_dice.of(edges[i].side));
        // Clear of any glass, through which it would be seen to have no back.
        const int gap = stripOf(edges[i]) == Strip::Windows || stripOf(edges[i]) == Strip::Balconies ? 1 : 0;
        if (dice.chance((gap > 0 ? 0.25F : 0.7F) * m_lot.clutter))
            m_sketch.stamp(dice.pick(decor::pavementProps()), outside, {0, level, gap}, dice);
    }
}

void Exterior::crown()
{
    for (int floor = 1; floor <= m_lot.floors(); ++floor) {
        const Rect& below = m_lot.storeys[floor - 1];
        const bool isTop = floor == m_lot.floors();
        if (!isTop && m_lot.storeys[floor] == below)
            continue;
        const int level = m_lot.levelOf(floor);
        const Rect walls = wallsOf(below);
        const bool isLit = m_dice.of(Trait::Crown).of(floor).chance(0.6F * m_lot.clutter);
        for (const Rect& side : without(walls, walls.grown(-1))) {
            for (const Rect& open : without(side, isTop ? Rect() : wallsOf(m_lot.storeys[floor]))) {
                m_sketch.fill(raised(open, level, level + 3), m_wall);
                m_sketch.fill(raised(open, level + 2, level + 3), isLit ? m_neon : Stuff::Trim);
            }
        }
        clutterRoof(floor);
    }
}

/// Props stand on every other bay, and a bay clear of any wall with a door in it.
void Exterior::clutterRoof(int floor)
{
    const Rect& bays = m_lot.storeys[floor - 1];
    const bool isTop = floor == m_lot.floors();
    const Rect clear = (isTop ? m_lot.stairwell() : m_lot.storeys[floor]).grown(1);
    const int level = m_lot.levelOf(floor);
    bays.forEach([&](glm::ivec2 bay) {
        Dice dice = m_dice.of(Topic::Roof).of(floor).of(bay);
        if (bay.x % 2 == 0 && bay.y % 2 == 0 && !clear.contains(bay) && dice.chance(0.6F * m_lot.clutter)) {
            const Edge edge{bay, dice.below(4)};
            m_sketch.stamp(dice.pick(decor::roofProps()), edge, level, dice);
        }
    });

    Dice dice = m_dice.of(Trait::Board);
    if (!isTop || !dice.chance(0.8F * m_lot.clutter))
        return;
    // On the parapet opposite the stairs, which stand in a corner.
    const std::vector<Edge> edges = edgesOf(bays, (m_lot.stairs.side + 1) % 4);
    const int length = std::min(dice.between(4, 6), static_cast<int>(edges.size()));
    const Edge outside = edges[length - 1 + dice.below(static_cast<int>(edges.size()) - length + 1)].flipped();
    constexpr int legs = 7;
    for (const int x : {2, length * bayPitch - 4})
        m_sketch.fill(outside, level, {{x, 3, -1}, {x + 1, legs + billboardHeight, 0}}, Stuff::DarkMetal);
    hangBillboard(m_sketch, outside, level + legs, length, dice);
}

} // namespace skerry::city
