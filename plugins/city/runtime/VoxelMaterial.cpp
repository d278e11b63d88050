#include "plugins/city/runtime/VoxelMaterial.h"

#include "runtime/core/Text.h"

namespace skerry::city {

PropertyTable<VoxelMaterial> VoxelMaterial::table()
{
    using Self = VoxelMaterial;
    return PropertyTable<Self>(kind, Text::tr("What a voxel looks and sounds like, and how much it stands."))
        .color("color", &Self::color, Text::tr("Multiplies the texture."))
        .asset("texture", &Self::texture, "texture", Text::tr("An image, or a sheet of tiles."))
        .vector2("sheet", &Self::sheet, {1, 64}, Text::tr("How many tiles the image has, across and down."))
        .integer("tile", &Self::tile, {1, 4096}, Text::tr("Which of them to show, counted in rows from the top left."))
        .number("texture_size", &Self::textureSize, {0.125F, 64, "m"},
                Text::tr("How far one tile reaches before it repeats."))
        .number("glow", &Self::glow, {0, 1}, Text::tr("At 1 it shines in its own colour, and lights what is near."))
        .flag("clear_from_indoors", &Self::clearFromIndoors, Text::tr("A window: from a room it is seen through."))
        .number("durability", &Self::durability, {0.01F, 100000}, Text::tr("The damage that destroys one voxel."))
        .flag("indestructible", &Self::indestructible,
              Text::tr("It takes no damage, and holds up what is joined to it."))
        .asset("sound", &Self::sound, "sound", Text::tr("Played when it breaks."))
        .choice("surface", &Self::surface, footingNames(), Text::tr("What footsteps and shots on it sound like."));
}

PropertyTable<PaletteEntry> PaletteEntry::table()
{
    using Self = PaletteEntry;
    return PropertyTable<Self>("entry", Text::tr("One material of a palette."))
        .text("name", &Self::name,
              Text::tr("A name that the generator builds with, such as wall_1, or a new one for the brush."))
        .asset("material", &Self::material, VoxelMaterial::kind, Text::tr("Its voxel material."))
        .color("tint", &Self::tint, Text::tr("Multiplies the material's colour."));
}

PropertyTable<VoxelPalette> VoxelPalette::table()
{
    using Self = VoxelPalette;
    return PropertyTable<Self>(kind, Text::tr("The voxel materials of a city, by name."))
        .asset("base", &Self::base, kind, Text::tr("A palette that supplies the names which this one leaves out."))
        .list("entries", &Self::entries, 200, Text::tr("Its own materials."));
}

} // namespace skerry::city
