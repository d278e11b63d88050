#include "plugins/terrain/runtime/Terrain.h"

#include "plugins/terrain/runtime/Heightmap.h"
#include "runtime/core/Text.h"
#include "runtime/scene/Model.h"
#include "runtime/scene/TextureAsset.h"

namespace skerry {

namespace {

template <typename T>
PropertyTable<T> withHabitat(PropertyTable<T> table)
{
    return table.vector2("slope", &T::slope, {0, 90, "°"}, Text::tr("The least and the most that it keeps to."))
        .vector2("heights", &T::heights, {-10000, 10000, "m"}, Text::tr("The lowest and the highest, in the level."));
}

} // namespace

std::vector<GroundLayer> standardLayers()
{
    return {{"Grass", {0.21F, 0.47F, 0.09F}, 0.15F, Footing::Grass},
            {"Sand", {0.82F, 0.68F, 0.4F}, 0.06F, Footing::Sand},
            {"Rock", {0.34F, 0.3F, 0.28F}, 0.25F, Footing::Stone, true, {42, 90}},
            {"Dirt", {0.47F, 0.3F, 0.14F}, 0.1F},
            {"Moss", {0.1F, 0.28F, 0.07F}, 0.2F, Footing::Grass},
            {"Snow", {0.85F, 0.9F, 0.95F}, 0.05F, Footing::Snow}};
}

std::vector<PlantKind> standardPlants()
{
    return {{"Tree", AssetPath("kit/tree.glb"), 2, true, 0.35F},
            {"Pine", AssetPath("kit/pine.glb"), 3, true, 0.3F},
            {"Palm", AssetPath("kit/palm.glb"), 1, true, 0.3F},
            {"Rock", AssetPath("kit/rock.glb"), 1, true, 0, {0.5F, 1.6F}, 1, 200},
            {"Bush", AssetPath("kit/bush.glb"), 4, false, 0, {0.7F, 1.3F}, 0.5F, 120},
            {"Grass", AssetPath("kit/grass.glb"), 60, false, 0, {0.7F, 1.4F}, 1, 35, false}};
}

PropertyTable<GroundLayer> GroundLayer::table()
{
    using Self = GroundLayer;
    return withHabitat(
        PropertyTable<Self>("layer", Text::tr("A covering of the ground."))
            .text("name", &Self::name, Text::tr("Shown by the paint tool."))
            .color("color", &Self::color, Text::tr("Multiplies the texture, if there is one."))
            .number("mottle", &Self::mottle, {0, 1}, Text::tr("How much lighter its patches are."))
            .choice("surface", &Self::surface, footingNames(), Text::tr("What footsteps on it sound like."))
            .asset("texture", &Self::texture, TextureAsset::kind,
                   Text::tr("Projected from three sides, so that cliffs do not stretch it."))
            .number("texture_size", &Self::textureSize, {0.05F, 1000, "m"}, Text::tr("The width of one repeat."))
            .flag("automatic", &Self::automatic,
                  Text::tr("Covers all unpainted ground within its slope and heights.")));
}

PropertyTable<PlantKind> PlantKind::table()
{
    using Self = PlantKind;
    QStringList soils{"any", "unpainted"};
    for (int layer = 1; layer <= mostLayers; ++layer)
        soils.append(QString("layer_%1").arg(layer));
    return withHabitat(
               PropertyTable<Self>("plant", Text::tr("A kind of tree, rock or grass."))
                   .text("name", &Self::name, Text::tr("Shown by the plant tool."))
                   .asset("model", &Self::model, Model::kind, Text::tr("It stands on its origin."))
                   .number("density", &Self::density, {0.001F, 1000}, Text::tr("Plants on 100 m², at the most."))
                   .flag("solid", &Self::solid, Text::tr("Blocks characters, and leaves a hole in the navmesh."))
                   .number("trunk", &Self::trunk, {0, 20, "m"},
                           Text::tr("The radius of a post that collides in its place; 0 collides with the model."))
                   .vector2("scale", &Self::scale, {0.01F, 100}, Text::tr("The smallest and the largest."))
                   .vector2("turn", &Self::turn, {-360, 360, "°"},
                            Text::tr("The least and the most, about the vertical."))
                   .number("lean", &Self::lean, {0, 1}, Text::tr("From upright (0) to square to the slope (1)."))
                   .number("reach", &Self::reach, {1, 3000, "m"}, Text::tr("How far away it is still drawn."))
                   .number("sway", &Self::sway, {0, 1},
                           Text::tr("How far the wind bends it, as a share of its height."))
                   .flag("outline", &Self::outline, Text::tr("Outlines would turn thin blades to ink.")))
        .flag("automatic", &Self::automatic, Text::tr("Grows by itself within its slope and heights, unless erased."))
        .number("cover", &Self::cover, {0, 1}, Text::tr("Under 1, automatic plants keep to patches."))
        .choice("soil", &Self::soil, soils, Text::tr("The paint that automatic plants need under them."));
}

PropertyTable<PathPoint> PathPoint::table()
{
    return PropertyTable<PathPoint>("point", Text::tr("A place that a path runs through."))
        .vector3("at", &PathPoint::at, {-100000, 100000, "m"}, Text::tr("Relative to the terrain's entity."));
}

PropertyTable<GroundPath> GroundPath::table()
{
    using Self = GroundPath;
    return PropertyTable<Self>("path", Text::tr("A spline that levels, paints and clears the ground under it."))
        .number("width", &Self::width, {0.2F, 100, "m"}, Text::tr("Of the level part."))
        .number("shoulder", &Self::shoulder, {0, 100, "m"}, Text::tr("The slope on each side, back to the ground."))
        .integer("layer", &Self::layer, {0, mostLayers}, Text::tr("The layer that it paints, from 1; 0 for none."))
        .list("points", &Self::points, 256, Text::tr("In order along the path."));
}

PropertyTable<Terrain> Terrain::table()
{
    using Self = Terrain;
    return PropertyTable<Self>("terrain", Text::tr("Ground to sculpt, paint and plant, centred on its entity."))
        .presets(
            [](Terrain& terrain) { terrain.base = terrain.heightmap.isEmpty() ? -blankShare * terrain.height : 0; })
        .asset("heightmap", &Self::heightmap, Heightmap::kind,
               Text::tr("The ground wherever it is not sculpted. Its top edge lies toward -Z."))
        .vector2("samples", &Self::samples, {2, Heightmap::mostSamplesPerSide},
                 Text::tr("Along X and Z, if there is no heightmap. Choose them before sculpting."))
        .vector2("size", &Self::size, {1, 20000, "m"}, Text::tr("Along X and Z."))
        .number("height", &Self::height, {0.01F, 10000, "m"},
                Text::tr("From the lowest possible ground to the highest."))
        .number("base", &Self::base, {-10000, 10000, "m"}, Text::tr("The lowest possible ground, above the entity."))
        .list("layers", &Self::layers, mostLayers, Text::tr("The first lies under all the others."))
        .list("plants", &Self::plants, mostPlantKinds, Text::tr("What can grow here."))
        .list("paths", &Self::paths, 256, Text::tr("They lie over the sculpted ground, and leave it as it is."));
}

} // namespace skerry
