#include "plugins/terrain/editor/TerrainEditor.h"

#include "editor/tools/TileFix.h"
#include "plugins/terrain/editor/CoverTools.h"
#include "plugins/terrain/editor/HeightmapImporter.h"
#include "plugins/terrain/editor/ImportDialog.h"
#include "plugins/terrain/editor/PathTool.h"
#include "plugins/terrain/editor/RowFollowing.h"
#include "plugins/terrain/editor/SculptTool.h"
#include "plugins/terrain/editor/TerrainActions.h"
#include "plugins/terrain/editor/TerrainPanel.h"
#include "plugins/terrain/runtime/TileFormat.h"
#include "plugins/terrain/runtime/Water.h"

namespace skerry {

namespace {

constexpr auto damagedTile = "damaged_tile";

template <typename T>
void addTerrainTool(EditorRegistry& registry, const QString& name, const QString& label, const QString& shortcut)
{
    const auto make = [name](Workbench& bench) {
        auto tool = std::make_unique<T>(bench);
        tool->recall(name);
        return tool;
    };
    const auto makePanel = [](Tool& tool, Workbench& bench) { return makeTerrainPanel(static_cast<T&>(tool), bench); };
    registry.tools.insert(name, {label, shortcut, make, makePanel});
}

Problems checkTerrainTiles(const Level& level, const EditorRegistry& /*registry*/)
{
    Problems problems;
    for (const auto& [id, entity] : level.entities.asKeyValueRange()) {
        if (!entity.has<Terrain>())
            continue;
        const Tiles tiles = entity.tiles.all();
        for (const auto& [name, bytes] : tiles.asKeyValueRange()) {
            if (const Status status = checkTile(name, bytes); !status)
                problems.push_back({Severity::Error, id, status.error(), damagedTile, name});
        }
    }
    return problems;
}

} // namespace

void addTerrainEditor(EditorRegistry& registry)
{
    registry.importers.insert(Heightmap::kind, heightmapImporter());
    registry.importDialogs.insert(Heightmap::kind, askAndImportHeightmap);
    registry.addToPalette(Text::tr("World"), Text::tr("Terrain"), entityWith<Terrain>());
    registry.addToPalette(Text::tr("World"), Text::tr("Water"), entityWith<Water>());

    addTerrainTool<SculptTool>(registry, "terrain_sculpt", Text::tr("Sculpt Terrain"), "T");
    addTerrainTool<PaintTool>(registry, "terrain_paint", Text::tr("Paint Terrain"), "Y");
    addTerrainTool<PlantTool>(registry, "terrain_plant", Text::tr("Plant"), "U");
    addTerrainTool<PathTool>(registry, "terrain_path", Text::tr("Draw Paths"), "I");
    registry.handles.insert(typeOf<Terrain>().name, pathGuides);
    registry.handles.insert(typeOf<Water>().name, [](const Entity& entity, const glm::mat4& transform) {
        Guides guides;
        guides.addVolume("size", transform[3], entity.get<Water>().size, 0);
        return guides;
    });
    registry.actions.insert("generate_terrain", {Text::tr("Generate Terrain…"), askAndGenerateTerrain});
    registry.actions.insert("export_heightmap", {Text::tr("Export Heightmap…"), askAndExportHeightmap});

    registry.editFollowers.insert(typeOf<Terrain>().name, followTerrainRows);
    registry.validators.insert("terrain", checkTerrainTiles);
    registry.fixes.insert(damagedTile, discardTileFix());
}

} // namespace skerry
