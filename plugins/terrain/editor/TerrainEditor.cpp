#include "plugins/terrain/editor/TerrainEditor.h"

#include "plugins/terrain/editor/HeightmapFile.h"
#include "plugins/terrain/runtime/Terrain.h"

#include <QJsonArray>

namespace skerry {

namespace {

Result<ImportedAsset> importHeightmap(const ImportRequest& request)
{
    const auto input = inputOf(request.path);
    SKERRY_TRY(data, readHeightmapFile(request.path));
    return ImportedAsset{{input}, toBytes(data), {}};
}

QJsonObject describeHeightmap(const ImportedAsset& imported)
{
    const auto data = fromBytes<Heightmap::Data>(imported.data).value();
    const auto [low, high] = std::ranges::minmax(data.samples);
    const int unit = 65535 / data.sourceMaximum;
    return {{"samples", QJsonArray{data.size.x, data.size.y}}, {"min", low / unit}, {"max", high / unit}};
}

/// A metre for each sample, with the ground passing through the entity so that nothing at the origin is buried.
Entity placeHeightmap(const AssetPath& path, const Asset& asset)
{
    const auto& heightmap = static_cast<const Heightmap&>(asset);
    const glm::vec2 cells = heightmap.size() - 1;
    const glm::vec2 size = glm::max(glm::round(cells * std::min(1.0F, 1024 / std::max(cells.x, cells.y))), 1.0F);
    const float height = std::min(Terrain().height, std::max(size.x, size.y) / 8);
    const float base = -std::round(heightmap.point(heightmap.size() / 2).y * height * 100) / 100;
    return entityWith<Terrain>({{"heightmap", path.text()}, {"size", size}, {"height", height}, {"base", base}});
}

} // namespace

void addTerrainEditor(EditorRegistry& registry)
{
    registry.importers.insert(
        Heightmap::kind, {Text::tr("Heightmaps"), {"png", "r16"}, importHeightmap, describeHeightmap, placeHeightmap});
    registry.addToPalette(
        Text::tr("World"), Text::tr("Island"),
        entityWith<Terrain>({{"heightmap", QString("kit/island.png")}, {"size", glm::vec2(160)}, {"height", 16.0F}}));
}

} // namespace skerry
