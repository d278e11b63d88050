#include "plugins/terrain/runtime/Flora.h"

#include "plugins/terrain/runtime/Noise.h"
#include "runtime/core/GeometrySource.h"

namespace skerry {

namespace {

/// Keeps a tile of a vast, coarse terrain from holding millions.
constexpr float mostPlantsAlongTile = 256;

constexpr float thicketWidth = 28;

bool growsWild(const Species& species, const Ground& ground, glm::ivec2 sample, glm::vec3 position)
{
    const PlantKind& kind = species.kind;
    const Paint& paint = ground.paint.at(sample);
    if (kind.soil == Soil::Unpainted && std::accumulate(paint.begin(), paint.end(), 0) >= 128)
        return false;
    if (kind.soil >= Soil::FirstLayer && paint[static_cast<int>(kind.soil) - static_cast<int>(Soil::FirstLayer)] < 128)
        return false;
    return kind.cover >= 1 ||
           glm::smoothstep(-0.7F, 0.7F, noiseAt(glm::vec2(position.x, position.z) / thicketWidth, species.index)) <
               kind.cover;
}

Bounds colliderBounds(const Species& species)
{
    const float trunk = species.kind.trunk;
    const Bounds& model = species.model->bounds();
    return trunk > 0 ? Bounds{{-trunk, model.min.y, -trunk}, {trunk, model.max.y, trunk}} : model;
}

/// A post with a pointed top, on which nothing can stand.
void addTrunk(const Bounds& post, std::vector<Triangle>& triangles)
{
    constexpr std::array<glm::vec3, 6> rim{
        {{1, 0, 0}, {0.5F, 0, -0.866F}, {-0.5F, 0, -0.866F}, {-1, 0, 0}, {-0.5F, 0, 0.866F}, {0.5F, 0, 0.866F}}};
    const glm::vec3 foot = up * post.min.y;
    const glm::vec3 shoulder = up * std::max(post.center().y, post.max.y - 2 * post.max.x);
    for (size_t side = 0; side < rim.size(); ++side) {
        const glm::vec3 a = rim[side] * post.max.x;
        const glm::vec3 b = rim[(side + 1) % rim.size()] * post.max.x;
        triangles.push_back({a + foot, b + foot, b + shoulder});
        triangles.push_back({a + foot, b + shoulder, a + shoulder});
        triangles.push_back({a + shoulder, b + shoulder, up * post.max.y});
    }
}

} // namespace

glm::mat4 Plant::transform() const
{
    const glm::vec3 back = glm::normalize(glm::cross(glm::vec3(heading.x, 0, -heading.y), upward));
    return {glm::vec4(glm::cross(upward, back) * scale, 0), glm::vec4(upward * scale, 0), glm::vec4(back * scale, 0),
            glm::vec4(position, 1)};
}

Flora::Flora(const std::vector<PlantKind>& kinds, const AssetStore& assets, const Ground& ground,
             const glm::mat4& toWorld, const Flora* previous, const std::vector<Area>& changed)
    : m_scale(ground.scale), m_toWorld(toWorld)
{
    for (int index = 0; index < std::ssize(kinds); ++index) {
        const auto model = assets.find<Model>(kinds[index].model);
        if (!model || model->bounds().isEmpty())
            continue;
        const Species* known = nullptr;
        for (size_t i = 0; previous && i < previous->m_species.size(); ++i)
            known = previous->m_species[i].model == model ? &previous->m_species[i] : known;
        const float radius = glm::length(glm::max(-model->bounds().min, model->bounds().max));
        m_species.push_back(
            {kinds[index], index, model, known ? known->standIns : makeStandIns(*model), radius + kinds[index].trunk});
    }

    const auto renew = [this](glm::ivec2 tile) { m_plots.set(tile, std::make_shared<Plot>()); };
    if (previous && previous->m_species == m_species && previous->m_scale == m_scale &&
        previous->m_toWorld == toWorld) {
        m_plots = previous->m_plots;
        for (const Area& area : changed)
            ground.heights.tilesUnder(area.grown(2)).forEach(renew);
    } else {
        m_plots = Grid<std::shared_ptr<Plot>>(ground.heights.tiles().size());
        m_plots.area().forEach(renew);
    }
}

const std::vector<Plant>& Flora::plantsIn(glm::ivec2 tile, const Species& species, const Ground& ground) const
{
    Plot& plot = *m_plots[tile];
    std::call_once(plot.grown[species.index], [&] { plot.plants[species.index] = grow(tile, species, ground); });
    return plot.plants[species.index];
}

/// Each square of a grid holds one seed, at a random spot. Rules and brushes only decide which of them come up.
std::vector<Plant> Flora::grow(glm::ivec2 tile, const Species& species, const Ground& ground) const
{
    const PlantKind& kind = species.kind;
    const Area samples = samplesOfTile(tile).within({{0, 0}, ground.heights.size() - 2});
    std::vector<Plant> plants;
    if (samples.isEmpty() || (!kind.automatic && ground.growth.isBlank(samples)))
        return plants;

    const glm::vec2 spacing = glm::max(10 / std::sqrt(kind.density) / m_scale.cell(), tileSide / mostPlantsAlongTile);
    const auto bit = static_cast<uint16_t>(1U << species.index);
    Area::around(glm::vec2(samples.first) / spacing, glm::vec2(samples.last + 1) / spacing)
        .forEach([&](glm::ivec2 square) {
            Random random = randomAt(square, species.index);
            const glm::vec2 spot =
                (glm::vec2(square) + glm::vec2{random.between(0.1F, 0.9F), random.between(0.1F, 0.9F)}) * spacing;
            const glm::ivec2 sample(spot);
            if (samples.within({sample, sample}).isEmpty() || ground.holes.at(sample))
                return;
            const glm::vec3 position = m_scale.pointOf(spot, 0);
            const Growth growth = ground.growth.at(sample);
            if (!(growth.sown & bit) &&
                (!kind.automatic || (growth.bare & bit) || !growsWild(species, ground, sample, position) ||
                 !ground.liesWithin(sample, kind.slope, kind.heights, m_toWorld)))
                return;
            const float turn = glm::radians(random.between(kind.turn.x, kind.turn.y));
            plants.push_back({ground.under(position),
                              kind.lean > 0 ? glm::normalize(glm::mix(up, ground.normalAt(sample), kind.lean)) : up,
                              {std::cos(turn), std::sin(turn)},
                              random.between(kind.scale.x, kind.scale.y),
                              random.between(0, 1)});
        });
    std::ranges::sort(plants, {},
                      [](const Plant& plant) { return std::tuple(plant.rank, plant.position.x, plant.position.z); });
    return plants;
}

Bounds Flora::solidReach(const Ground& ground) const
{
    const bool isSown = !ground.growth.isBlank(ground.growth.area());
    Bounds reach{{}, {}};
    for (const Species& species : m_species) {
        const PlantKind& kind = species.kind;
        if (!kind.solid || !(kind.automatic || isSown))
            continue;
        const float radius = species.largestRadius();
        const float across = kind.lean == 0 && kind.trunk > 0 ? kind.trunk * radius / species.radius : radius;
        reach.add(Bounds{{-across, 0, -across}, {across, radius, across}});
    }
    return reach;
}

void Flora::forEachSolid(const Bounds& region, const Ground& ground,
                         const std::function<void(const Species&, const Plant&)>& visit) const
{
    for (const Species& species : m_species) {
        if (!species.kind.solid)
            continue;
        const Bounds near = region.grown(species.largestRadius());
        ground.heights.tilesUnder(m_scale.samplesAround(near)).forEach([&](glm::ivec2 tile) {
            for (const Plant& plant : plantsIn(tile, species, ground)) {
                if (near.overlaps({plant.position, plant.position}) &&
                    colliderBounds(species).transformed(plant.transform()).overlaps(region))
                    visit(species, plant);
            }
        });
    }
}

void Flora::collectTriangles(const Bounds& region, const Ground& ground, std::vector<Triangle>& triangles) const
{
    forEachSolid(region, ground, [&](const Species& species, const Plant& plant) {
        const size_t first = triangles.size();
        if (species.kind.trunk > 0)
            addTrunk(colliderBounds(species), triangles);
        else
            species.model->collider().collect(species.model->bounds().grown(species.radius), triangles);
        transformTriangles(std::span(triangles).subspan(first), plant.transform());
    });
}

Hash Flora::revision(const Bounds& region, const Ground& ground) const
{
    ByteWriter writer;
    forEachSolid(region, ground, [&](const Species& species, const Plant& plant) {
        writer(species.model->colliderHash(), species.model->bounds(), species.kind.trunk, plant);
    });
    return hashBytes(writer.bytes());
}

} // namespace skerry
