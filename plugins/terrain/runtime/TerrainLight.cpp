#include "plugins/terrain/runtime/TerrainScenery.h"

// A terrain as the light bake sees it.

namespace skerry {

namespace {

constexpr int mostLitCells = 512;

} // namespace

glm::mat4 TerrainScenery::groundTransform() const
{
    return m_toWorld * m_ground.scale.matrix();
}

glm::vec2 TerrainScenery::groundExtent() const
{
    return m_ground.heights.size() - 1;
}

std::vector<Occupant> TerrainScenery::groundPatches() const
{
    Hash looks{};
    for (const GroundLayer& layer : m_settings.layers)
        looks = hashOf(looks, layer.color, layer.automatic, layer.slope, layer.heights);
    for (const Species& species : m_flora.species())
        looks = hashOf(looks, species.model->hash);
    const Bounds plants = m_flora.solidReach(m_ground);
    std::vector<Occupant> patches;
    m_ground.heights.tilesUnder(m_ground.heights.area()).forEach([&](glm::ivec2 tile) {
        const glm::vec2 heights = m_patches.heightsOfTile(tile);
        const Bounds soil{m_ground.scale.pointOf(tile * tileSide, heights.x),
                          m_ground.scale.pointOf((tile + 1) * tileSide, heights.y)};
        const Area samples = Area{tile * tileSide, (tile + 1) * tileSide - 1}.within(m_ground.heights.area());
        const Hash paint = m_ground.paint.isBlank(samples) ? Hash::None : hashOf(m_ground.paint.read(samples).values);
        patches.push_back({hashOf(tile, looks, paint, revision(soil.transformed(m_toWorld))),
                           Bounds{soil.min + plants.min, soil.max + plants.max}.transformed(m_toWorld)});
    });
    return patches;
}

LitGround::Lattice TerrainScenery::groundGrid() const
{
    const glm::ivec2 last = m_ground.heights.size() - 1;
    const int step = (std::max(last.x, last.y) + mostLitCells - 1) / mostLitCells;
    Lattice grid{{}, (last + step - 1) / step + 1};
    Area::ofSize(grid.corners).forEach([&](glm::ivec2 corner) {
        const glm::ivec2 sample = glm::min(corner * step, last);
        const GroundLayer* layer = layerAt(sample);
        grid.mesh.addVertex({{sample.x, m_ground.heights.at(sample), sample.y},
                             m_ground.normalAt(sample) * m_ground.scale.unit,
                             {},
                             packColor({layer ? layer->color : glm::vec3(0.5F), 1})});
        if (sample.x == last.x || sample.y == last.y || m_ground.holes.at(glm::min(sample + step / 2, last)))
            return;
        for (const glm::ivec2 offset : cellCorners)
            grid.mesh.indices.push_back((corner.y + offset.y) * grid.corners.x + corner.x + offset.x);
    });
    return grid;
}

void TerrainScenery::drawStanding(Frame& frame) const
{
    for (const Species& species : m_flora.species()) {
        if (!species.kind.solid)
            continue;
        m_ground.heights.tilesUnder(m_ground.heights.area()).forEach([&](glm::ivec2 tile) {
            for (const Plant& plant : m_flora.plantsIn(tile, species, m_ground))
                species.model->draw(frame, {m_toWorld * plant.transform()});
        });
    }
}

} // namespace skerry
