#include "plugins/terrain/runtime/TerrainScenery.h"

#include "plugins/terrain/runtime/FloraDrawing.h"
#include "plugins/terrain/runtime/GroundMaterial.h"
#include "plugins/terrain/runtime/Pads.h"
#include "plugins/terrain/runtime/Shores.h"
#include "plugins/terrain/runtime/TileFormat.h"

#include <set>

namespace skerry {

std::shared_ptr<const Scenery> TerrainScenery::make(const SceneryRequest& request)
{
    auto settings = request.entity.get<Terrain>();
    const auto heightmap = request.assets.find<Heightmap>(settings.heightmap);
    if (!heightmap && !settings.heightmap.isEmpty())
        return nullptr;

    const auto* previous = dynamic_cast<const TerrainScenery*>(request.previous.get());
    if (previous && (previous->m_heightmap != heightmap || previous->m_settings.samples != settings.samples))
        previous = nullptr;
    auto made = previous ? std::make_shared<TerrainScenery>(*previous) : std::make_shared<TerrainScenery>();
    if (!previous) {
        made->m_heightmap = heightmap;
        made->m_pristine = made->m_sculpted = made->m_ground = Ground(settings, heightmap.get());
    }
    made->update(request, std::move(settings), previous);
    return made;
}

void TerrainScenery::update(const SceneryRequest& request, Terrain settings, const TerrainScenery* previous)
{
    Places places = readTiles(request.entity.tiles);
    const GroundScale scale = Ground::scaleOf(settings, m_ground.heights.size());
    if (settings.paths != m_settings.paths || scale != m_ground.scale) {
        const GroundPaths before = std::exchange(m_paths, GroundPaths(settings.paths, scale));
        for (const std::vector<Area>& areas : {before.areas(), m_paths.areas()}) {
            for (const Area& area : areas)
                places.push_back(m_ground.heights.tilesUnder(area));
        }
    }
    if (auto pads = padsOver(request.pads, request.transform, settings); pads != m_pads || scale != m_ground.scale) {
        for (const std::vector<GroundPad>& all : {m_pads, pads}) {
            for (const GroundPad& pad : all)
                places.push_back(m_ground.heights.tilesUnder(areaOf(pad, scale)));
        }
        m_pads = std::move(pads);
    }
    m_pristine.scale = m_sculpted.scale = m_ground.scale = scale;
    const std::vector<Area> changed = layPaths(places);
    if (previous)
        m_patches.update(m_ground, changed);
    else
        m_patches = Patches(m_ground);

    m_toWorld = request.transform;
    m_flora =
        Flora(settings.plants, request.assets, m_ground, m_toWorld, previous ? &previous->m_flora : nullptr, changed);
    const int generation = request.assets.generation();
    if (std::exchange(m_assetGeneration, generation) != generation || !previous || settings.layers != m_settings.layers)
        m_material = makeGroundMaterial(settings.layers, request.assets);
    m_settings = std::move(settings);

    // A scale of zero leaves nothing to stand on.
    const bool hasInverse = std::isnormal(glm::determinant(m_toWorld));
    m_toLocal = hasInverse ? glm::inverse(m_toWorld) : glm::mat4(1);
    const Bounds soil = m_patches.bounds().transformed(scale.matrix());
    const Bounds plants = m_flora.solidReach(m_ground);
    m_bounds = hasInverse ? Bounds{soil.min + plants.min, soil.max + plants.max}.transformed(m_toWorld) : Bounds();
}

TerrainScenery::Places TerrainScenery::readTiles(const TileSet& tiles)
{
    Places places;
    const Tiles changes = tiles.changesSince(std::exchange(m_tiles, tiles));
    for (const auto& [name, bytes] : changes.asKeyValueRange()) {
        m_damage.remove(name);
        auto place = decodeTile(name, bytes, m_pristine, m_sculpted);
        if (!place) {
            m_damage.insert(name, place.error());
            place = decodeTile(name, {}, m_pristine, m_sculpted);
        }
        if (*place)
            places.push_back({**place, **place});
    }
    return places;
}

/// Remakes those tiles of the ground from the sculpted ones, and says which samples came out different.
std::vector<Area> TerrainScenery::layPaths(const Places& tiles)
{
    const Ground before = m_ground;
    std::set<std::pair<int, int>> done;
    std::vector<Area> changed;
    for (const Area& places : tiles) {
        places.forEach([&](glm::ivec2 tile) {
            if (!done.emplace(tile.x, tile.y).second)
                return;
            Ground::forEachRaster(
                [&](QLatin1String, auto member) { (m_ground.*member).setTile(tile, (m_sculpted.*member).tile(tile)); });
            m_paths.lay(tile, m_ground);
            for (const GroundPad& pad : m_pads)
                layPad(pad, tile, m_ground);
            Area area;
            Ground::forEachRaster(
                [&](QLatin1String, auto member) { area.add((m_ground.*member).differenceFrom(before.*member, tile)); });
            if (!area.isEmpty())
                changed.push_back(area);
        });
    }
    return changed;
}

void TerrainScenery::draw(Frame& frame) const
{
    const glm::mat4 fromSamples = groundTransform();
    for (const MeshHandle& mesh : m_patches.choose(m_ground, fromSamples, frame)) {
        frame.add(mesh, m_material, {fromSamples});
        frame.shared<Shores>().addBed({mesh, fromSamples}, frame);
    }
    drawFlora(m_flora, m_ground, m_patches, m_toWorld, frame);
}

Bounds TerrainScenery::localRegion(const Bounds& region) const
{
    return Bounds{glm::max(region.min, m_bounds.min), glm::min(region.max, m_bounds.max)}.grown(0.01F).transformed(
        m_toLocal);
}

Hash TerrainScenery::revision(const Bounds& region) const
{
    const Bounds local = localRegion(region);
    return hashOf(m_toWorld, m_ground.revision(local), m_flora.revision(local, m_ground));
}

void TerrainScenery::collectTriangles(const Bounds& region, std::vector<Triangle>& triangles) const
{
    if (!region.overlaps(m_bounds))
        return;
    const Bounds local = localRegion(region);
    const size_t first = triangles.size();
    m_ground.collectTriangles(local, triangles);
    m_flora.collectTriangles(local, m_ground, triangles);
    transformTriangles(std::span(triangles).subspan(first), m_toWorld);
}

Footing TerrainScenery::footingAt(const Ray& ray) const
{
    const GroundLayer* layer = layerAt(glm::round(m_ground.scale.sampleAt(transformPoint(m_toLocal, ray.origin))));
    return layer ? layer->surface : Footing::Plain;
}

const GroundLayer* TerrainScenery::layerAt(glm::ivec2 sample) const
{
    const std::vector<GroundLayer>& layers = m_settings.layers;
    const Paint& paint = m_ground.paint.at(sample);
    const auto heaviest = static_cast<size_t>(std::ranges::max_element(paint) - paint.begin());
    if (heaviest < layers.size() && paint[heaviest] > 255 - std::accumulate(paint.begin(), paint.end(), 0))
        return &layers[heaviest];
    for (size_t i = layers.size(); i-- > 0;) {
        if (i == 0 ||
            (layers[i].automatic && m_ground.liesWithin(sample, layers[i].slope, layers[i].heights, m_toWorld)))
            return &layers[i];
    }
    return nullptr;
}

} // namespace skerry
