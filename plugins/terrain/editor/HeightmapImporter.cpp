#include "plugins/terrain/editor/HeightmapImporter.h"

#include "plugins/terrain/editor/HeightmapFile.h"
#include "plugins/terrain/runtime/Ground.h"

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
    return {{"samples", QJsonArray{data.size.x, data.size.y}},
            {"min", data.units.valueOf(low)},
            {"max", data.units.valueOf(high)}};
}

Entity placeHeightmap(const AssetPath& path, const Asset& asset)
{
    const auto& heightmap = static_cast<const Heightmap&>(asset);
    return terrainOf(path, heightmap, suggestedExtent(heightmap));
}

} // namespace

Importer heightmapImporter()
{
    return {Text::tr("Heightmaps"), {"png", "r16", "raw", "hgt"}, importHeightmap, describeHeightmap, placeHeightmap};
}

Fields suggestedExtent(const Heightmap& heightmap)
{
    // A metre for each sample, as far as the navmesh reaches by default.
    const glm::vec2 cells = heightmap.heights().size() - 1;
    const glm::vec2 size = glm::max(glm::round(cells * std::min(1.0F, 1024 / std::max(cells.x, cells.y))), 1.0F);
    // The samples of an SRTM tile fill half of their range.
    const float height =
        std::min(Terrain().height, std::max(size.x, size.y) / 8) * (heightmap.units().areMetres ? 2.0F : 1.0F);
    return {{"size", size}, {"height", height}};
}

Entity terrainOf(const AssetPath& path, const Heightmap& heightmap, Fields extent)
{
    extent.insert("heightmap", path.text());
    const float middle = Ground(tableOf<Terrain>().read(extent), &heightmap).under({}).y;
    extent.insert("base", -std::round(middle * 100) / 100);
    return entityWith<Terrain>(extent);
}

} // namespace skerry
