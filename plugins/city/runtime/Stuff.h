#pragma once

#include "plugins/city/runtime/Voxel.h"

#include <QStringList>

namespace skerry::city {

/// What the generator builds with. A palette says what each looks like and how much it stands.
enum class Stuff : uint8_t {
    Air,
    Bedrock,
    Earth,
    Asphalt,
    RoadLine,
    Pavement,
    Kerb,
    Plaza,
    Grass,
    Leaves,
    Blossom,
    Water,
    Wall1,
    Wall2,
    Wall3,
    Wall4,
    Wall5,
    Wall6,
    Trim,
    Roof,
    Concrete,
    Plaster1,
    Plaster2,
    Plaster3,
    Ceiling,
    Boards,
    Tiles,
    Carpet,
    Metal,
    DarkMetal,
    Rust,
    Vent,
    Hazard,
    Wood,
    Crate,
    Goods,
    White,
    Cloth1,
    Cloth2,
    Cloth3,
    WindowDark,
    WindowWarm,
    WindowCool,
    Neon1,
    Neon2,
    Neon3,
    Neon4,
    Lamp,
    Screen,
};

/// As palettes and hand edits name them, in the same order.
inline QStringList stuffNames()
{
    return QString("air bedrock earth asphalt road_line pavement kerb plaza grass leaves blossom water "
                   "wall_1 wall_2 wall_3 wall_4 wall_5 wall_6 trim roof concrete "
                   "plaster_1 plaster_2 plaster_3 ceiling boards tiles carpet "
                   "metal dark_metal rust vent hazard wood crate goods white cloth_1 cloth_2 cloth_3 "
                   "window_dark window_warm window_cool neon_1 neon_2 neon_3 neon_4 lamp screen")
        .split(' ');
}

/// One of a numbered family, such as the third wall.
constexpr Stuff operator+(Stuff first, int offset)
{
    return static_cast<Stuff>(static_cast<int>(first) + offset);
}

constexpr Voxel solidOf(Stuff stuff)
{
    return solidOf(static_cast<uint8_t>(stuff));
}

} // namespace skerry::city
