#include "plugins/city/runtime/Props.h"

namespace skerry::city::decor {

namespace {

using enum Stuff;

/// Prop tables read better as plain numbers: the low corner, the high corner, and the stuff.
PropBox part(int x0, int y0, int z0, int x1, int y1, int z1, Stuff stuff)
{
    return {{{x0, y0, z0}, {x1, y1, z1}}, stuff};
}

Prop pottedPlant()
{
    return {part(2, 0, 0, 5, 2, 3, White), part(3, 2, 1, 4, 4, 2, Wood), part(2, 4, 0, 5, 6, 3, Leaves),
            part(3, 6, 1, 4, 7, 2, Leaves)};
}

Prop shelves(Stuff frame)
{
    return {part(0, 0, 0, 7, 7, 2, frame), part(1, 1, 1, 6, 3, 2, Goods), part(1, 4, 1, 6, 6, 2, Goods)};
}

Prop crates()
{
    return {part(0, 0, 0, 4, 4, 4, Crate), part(4, 0, 1, 7, 3, 4, Crate), part(1, 4, 0, 4, 7, 3, Crate)};
}

Prop barrels()
{
    return {part(0, 0, 0, 3, 4, 3, Rust), part(0, 2, 0, 3, 3, 3, Hazard), part(4, 0, 1, 7, 4, 4, Cloth1),
            part(5, 3, 2, 6, 4, 3, Neon4)};
}

Prop vendingMachine()
{
    return {part(1, 0, 0, 6, 8, 3, Cloth1), part(2, 3, 2, 5, 6, 3, Screen), part(2, 1, 2, 5, 2, 3, DarkMetal),
            part(1, 7, 2, 6, 8, 3, Neon1)};
}

Prop desk()
{
    return {part(0, 0, 0, 1, 2, 3, Metal),  part(6, 0, 0, 7, 2, 3, Metal),     part(0, 2, 0, 7, 3, 3, White),
            part(2, 3, 0, 5, 5, 1, Screen), part(2, 0, 4, 4, 2, 6, DarkMetal), part(2, 2, 5, 4, 4, 6, Cloth1)};
}

std::vector<Prop> flatFurniture()
{
    const Prop bed{part(1, 0, 0, 6, 1, 7, Wood), part(1, 1, 0, 6, 4, 1, Wood), part(1, 1, 1, 6, 2, 3, White),
                   part(1, 1, 3, 6, 2, 7, Cloth1)};
    const Prop sofa{part(0, 0, 0, 7, 2, 3, Cloth1), part(0, 2, 0, 7, 4, 1, Cloth1), part(0, 2, 1, 1, 3, 3, Cloth1),
                    part(6, 2, 1, 7, 3, 3, Cloth1), part(2, 0, 5, 5, 1, 7, Wood)};
    const Prop television{part(0, 0, 0, 7, 2, 2, Wood), part(3, 2, 0, 4, 3, 1, DarkMetal),
                          part(1, 3, 0, 6, 6, 1, Screen)};
    const Prop kitchen{part(0, 0, 0, 4, 3, 3, Wood), part(0, 3, 0, 4, 4, 3, White), part(1, 3, 1, 3, 4, 2, Neon3),
                       part(4, 0, 0, 7, 8, 3, Metal), part(0, 6, 0, 4, 8, 2, Wood)};
    const Prop wardrobe{part(0, 0, 0, 4, 8, 2, Wood), part(5, 0, 0, 6, 5, 1, DarkMetal), part(5, 5, 0, 7, 7, 2, Lamp)};
    return {bed, bed, sofa, sofa, television, kitchen, wardrobe, shelves(Wood), pottedPlant()};
}

std::vector<Prop> shopFurniture()
{
    const Prop bar{part(0, 0, 2, 7, 3, 4, Cloth1), part(0, 3, 2, 7, 4, 4, Wood),  part(0, 0, 3, 7, 1, 4, Neon1),
                   part(1, 0, 5, 2, 2, 6, Metal),  part(5, 0, 5, 6, 2, 6, Metal), part(5, 4, 2, 7, 6, 3, Screen)};
    const Prop cooler{part(0, 0, 0, 7, 7, 3, White), part(1, 1, 2, 6, 6, 3, Goods), part(0, 7, 0, 7, 8, 3, Neon1)};
    const Prop arcade{part(1, 0, 0, 5, 4, 4, DarkMetal), part(1, 4, 0, 5, 7, 2, Screen), part(1, 7, 0, 5, 8, 3, Neon1),
                      part(1, 3, 2, 5, 4, 4, Cloth1)};
    return {bar, cooler, arcade, shelves(Metal), shelves(Wood), vendingMachine(), pottedPlant()};
}

std::vector<Prop> officeFurniture()
{
    const Prop servers{part(0, 0, 0, 7, 8, 3, DarkMetal), part(1, 1, 2, 3, 7, 3, Vent), part(4, 2, 2, 6, 3, 3, Neon4),
                       part(4, 5, 2, 6, 7, 3, Screen)};
    const Prop cabinets{part(0, 0, 0, 4, 5, 2, Metal), part(5, 0, 0, 7, 4, 2, White), part(5, 4, 0, 7, 6, 2, Water)};
    return {desk(), desk(), desk(), servers, cabinets, shelves(White), pottedPlant()};
}

std::vector<Prop> storeFurniture()
{
    const Prop generator{part(0, 0, 0, 7, 1, 5, Hazard), part(1, 1, 0, 6, 5, 4, Vent), part(2, 5, 1, 3, 8, 2, Rust),
                         part(4, 5, 1, 5, 6, 2, Neon1)};
    return {crates(), crates(), barrels(), shelves(Rust), generator};
}

Prop tree(Stuff crown)
{
    return {part(1, 0, 1, 6, 1, 6, Kerb),     part(2, 0, 2, 5, 1, 5, Grass),    part(3, 1, 3, 4, 11, 4, Wood),
            part(-1, 11, 0, 8, 15, 7, crown), part(0, 11, -1, 7, 14, 8, crown), part(1, 15, 1, 6, 17, 6, crown)};
}

Prop stall()
{
    return {part(0, 0, 4, 7, 4, 7, Wood),       part(1, 4, 5, 6, 5, 6, Goods),    part(0, 0, 0, 1, 10, 1, DarkMetal),
            part(6, 0, 0, 7, 10, 1, DarkMetal), part(0, 10, 0, 7, 11, 7, Cloth1), part(0, 9, 6, 7, 10, 7, Neon1)};
}

} // namespace

const std::vector<Prop>& wallFurniture(RoomKind kind)
{
    static const std::array props{flatFurniture(), shopFurniture(), officeFurniture(), storeFurniture()};
    return props.at(static_cast<size_t>(kind));
}

const std::vector<Prop>& freeFurniture(RoomKind kind)
{
    static const Prop table{part(3, 0, 3, 4, 2, 4, DarkMetal), part(2, 2, 1, 5, 3, 6, Wood),
                            part(0, 0, 2, 1, 2, 5, Cloth1), part(6, 0, 2, 7, 2, 5, Cloth1)};
    static const Prop lounge{part(0, 0, 0, 7, 2, 3, Cloth1), part(0, 2, 0, 7, 4, 1, Cloth1),
                             part(2, 0, 5, 5, 2, 7, DarkMetal), part(2, 2, 6, 5, 4, 7, Screen)};
    static const Prop divider{part(0, 0, 2, 7, 3, 4, Wood), part(0, 3, 2, 3, 5, 4, Leaves),
                              part(5, 3, 2, 7, 5, 4, Lamp)};
    static const Prop display{part(1, 0, 2, 6, 1, 5, DarkMetal), part(1, 1, 2, 6, 4, 5, Goods),
                              part(1, 4, 3, 6, 5, 4, Neon1)};
    static const Prop hologram{part(2, 0, 2, 5, 2, 5, DarkMetal), part(1, 2, 1, 6, 3, 6, Metal),
                               part(2, 2, 2, 5, 3, 5, Neon2)};
    static const std::array<std::vector<Prop>, 4> props{
        {{table, lounge, lounge, divider}, {display, table}, {desk(), desk(), hologram}, {crates(), barrels()}}};
    return props.at(static_cast<size_t>(kind));
}

const std::vector<Prop>& pictures()
{
    static const Prop screen{part(1, 5, -1, 6, 8, 0, Screen)};
    static const Prop poster{part(2, 4, -1, 5, 9, 0, Cloth1), part(2, 5, -1, 5, 6, 0, White)};
    static const Prop sign{part(1, 5, -1, 6, 9, 0, Trim), part(2, 6, -1, 5, 8, 0, Neon1)};
    static const std::vector props{screen, poster, poster, sign};
    return props;
}

const std::vector<Prop>& roofProps()
{
    static const Prop tank{part(1, 0, 1, 2, 4, 6, DarkMetal),   part(5, 0, 1, 6, 4, 6, DarkMetal),
                           part(0, 4, 1, 7, 12, 6, Rust),       part(1, 4, 0, 6, 12, 7, Rust),
                           part(1, 12, 1, 6, 13, 6, DarkMetal), part(3, 13, 3, 4, 14, 4, DarkMetal)};
    static const Prop chiller{part(0, 0, 1, 7, 1, 6, DarkMetal), part(0, 1, 1, 7, 4, 6, Vent),
                              part(1, 4, 2, 6, 5, 5, Metal)};
    static const Prop mast{part(2, 0, 2, 5, 2, 5, Concrete), part(3, 2, 3, 4, 26, 4, Metal),
                           part(1, 18, 3, 6, 19, 4, Metal), part(3, 26, 3, 4, 28, 4, Neon1)};
    static const Prop duct{part(0, 0, 2, 7, 2, 5, Metal), part(4, 2, 2, 7, 6, 5, Metal), part(4, 6, 2, 7, 7, 5, Vent)};
    static const Prop garden{part(0, 0, 1, 7, 2, 6, Wood), part(1, 2, 2, 6, 4, 5, Leaves),
                             part(2, 4, 2, 4, 5, 4, Blossom)};
    static const Prop solar{part(1, 0, 3, 6, 2, 4, DarkMetal), part(0, 2, 0, 7, 3, 7, WindowDark)};
    static const std::vector props{tank, tank, chiller, chiller, mast, duct, garden, solar, crates()};
    return props;
}

const std::vector<Prop>& plazaProps()
{
    static const Prop bench{part(0, 0, 2, 7, 2, 4, Wood), part(0, 2, 2, 7, 4, 3, Wood), part(0, 0, 0, 7, 3, 2, Leaves)};
    static const Prop beacon{part(2, 0, 2, 5, 2, 5, Concrete), part(3, 2, 3, 4, 10, 4, DarkMetal),
                             part(2, 10, 2, 5, 13, 5, Lamp), part(2, 13, 2, 5, 14, 5, DarkMetal)};
    static const std::vector props{tree(Leaves), tree(Blossom), tree(Blossom), stall(), stall(), bench, beacon};
    return props;
}

const std::vector<Prop>& pavementProps()
{
    static const Prop skip{part(0, 0, 0, 7, 4, 4, Cloth1), part(0, 4, 0, 7, 5, 3, DarkMetal)};
    static const Prop planter{part(0, 0, 0, 7, 2, 3, Concrete), part(1, 2, 0, 6, 4, 2, Leaves)};
    static const Prop terminal{part(2, 0, 0, 5, 7, 2, DarkMetal), part(2, 4, 1, 5, 6, 2, Screen)};
    static const std::vector props{skip, planter, terminal, vendingMachine(), vendingMachine(), crates(), barrels()};
    return props;
}

const std::vector<Prop>& wallProps()
{
    static const Prop conditioner{part(1, 0, 0, 5, 3, 2, Vent)};
    static const Prop windowBox{part(1, 1, 0, 6, 2, 2, Rust), part(1, 2, 0, 6, 3, 2, Leaves)};
    static const std::vector props{conditioner, conditioner, conditioner, windowBox};
    return props;
}

const std::vector<Prop>& vehicles()
{
    static const Prop car{part(0, 0, 2, 7, 2, 4, DarkMetal), part(0, 0, 11, 7, 2, 13, DarkMetal),
                          part(0, 1, 0, 7, 3, 15, Cloth1),   part(1, 3, 4, 6, 5, 12, WindowDark),
                          part(1, 5, 6, 6, 6, 11, Cloth1),   part(1, 2, 0, 6, 3, 1, Lamp),
                          part(0, 2, 14, 7, 3, 15, Neon1)};
    static const Prop van{part(0, 0, 2, 7, 2, 4, DarkMetal), part(0, 0, 11, 7, 2, 13, DarkMetal),
                          part(0, 1, 0, 7, 4, 15, White),    part(0, 4, 1, 7, 7, 5, WindowDark),
                          part(0, 4, 5, 7, 9, 15, Cloth1),   part(0, 6, 7, 7, 7, 13, Neon1),
                          part(1, 2, 0, 6, 3, 1, Lamp)};
    static const std::vector props{car, car, car, van};
    return props;
}

const Prop& awning()
{
    static const Prop prop{part(0, 10, 0, 7, 12, 2, Cloth1), part(0, 10, 2, 7, 11, 5, Cloth1),
                           part(0, 9, 4, 7, 10, 5, White)};
    return prop;
}

const Prop& balcony()
{
    static const Prop prop{part(-1, -1, 0, 8, 0, 6, Concrete), part(-1, 0, 5, 8, 3, 6, Cloth1),
                           part(-1, 0, 0, 0, 3, 5, Metal), part(7, 0, 0, 8, 3, 5, Metal)};
    return prop;
}

const Prop& streetLamp()
{
    static const Prop prop{part(3, 0, 0, 4, 18, 1, DarkMetal), part(3, 18, -5, 4, 19, 1, DarkMetal),
                           part(3, 17, -5, 4, 18, -2, Lamp)};
    return prop;
}

} // namespace skerry::city::decor
