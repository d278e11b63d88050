#include "plugins/terrain/editor/Generating.h"

#include "plugins/terrain/editor/TerrainEdit.h"
#include "plugins/terrain/runtime/Noise.h"
#include "plugins/terrain/runtime/TileFormat.h"
#include "plugins/terrain/runtime/Water.h"

#include <tbb/parallel_for.h>

namespace skerry {

namespace {

constexpr float beachHeight = 1.1F;

/// Heights in metres above the level that a blank terrain has, which is an island's sea.
class LandShaper {
public:
    LandShaper(const Landscape& landscape, const GroundScale& scale)
        : m_landscape(landscape), m_halfSize(-scale.origin.x, -scale.origin.z),
          m_seaDepth(scale.unit.y * highestSample * Terrain::blankShare),
          m_peak(scale.unit.y * highestSample * (1 - Terrain::blankShare) * landscape.relief)
    {}

    float heightAt(glm::vec2 point) const
    {
        const glm::vec2 features = point / m_landscape.featureSize;
        if (m_landscape.form == Landform::Hills)
            return m_peak * (0.6F * rolling(features) - 0.1F);
        if (m_landscape.form == Landform::Mountains)
            return m_peak * (1.15F * ridges(features) - 0.15F);

        const glm::vec2 outward = point / m_halfSize;
        const float inland = 0.7F - glm::length(outward) * (1 + 0.2F * noise(outward * 1.7F, 1, 4));
        if (inland < 0) {
            const float offshore =
                std::max(glm::smoothstep(0.0F, 0.3F, -inland), glm::smoothstep(0.9F, 1.0F, glm::length(outward)));
            return std::max(inland * 10 - m_seaDepth * offshore, -m_seaDepth);
        }
        const float cliffs =
            glm::smoothstep(0.1F, 0.45F, noise(outward * 1.4F, 2, 1)) * glm::smoothstep(0.02F, 0.06F, inland);
        const float upland =
            glm::smoothstep(0.06F, 0.6F, inland) * glm::mix(rolling(features), ridges(features), 0.45F);
        return std::min(inland * 14, beachHeight * 1.4F) + m_peak * (0.25F * cliffs + 0.75F * upland);
    }

private:
    float noise(glm::vec2 point, int stream, int octaves) const
    {
        return noiseAt(point + 0.31F, m_landscape.seed * 8 + stream, octaves);
    }

    /// Both of these run from about 0 to 1.
    float rolling(glm::vec2 point) const
    {
        return 0.5F + 0.42F * noise(point, 3, 2) + 0.03F * noise(point * 4.0F, 4, 2);
    }

    float ridges(glm::vec2 point) const
    {
        point += 0.2F * glm::vec2(noise(point, 5, 1), noise(point, 6, 1));
        float sum = 0;
        float weight = 0.62F;
        for (int octave = 0; octave < 5; ++octave) {
            const float crest = std::max(0.0F, 1 - 1.3F * std::abs(noise(point * 0.6F, 7, 1)));
            sum += weight * crest * crest;
            // Valleys stay smooth.
            weight *= 0.15F + 0.28F * crest;
            point = point * 2.1F + 5.3F;
        }
        return sum;
    }

    Landscape m_landscape;
    glm::vec2 m_halfSize;
    float m_seaDepth;
    float m_peak;
};

/// Sets the rules of the standard layers and plants, where the terrain still has them.
Fields dressed(const Entity& entity, const Landscape& landscape, float level, float range)
{
    Fields fields = entity.fieldsOf(typeOf<Terrain>().name);
    const auto setRule = [&](const QString& list, const QString& name, Fields rule) {
        Rows rows = terrainRows(entityWith<Terrain>(fields), list);
        rule.insert("automatic", rule.value("automatic", true));
        for (Row& row : rows) {
            if (row.fields.value("name") == Value(name))
                row.fields.insert(rule);
        }
        fields.insert(list, rows);
    };
    const auto between = [&](float low, float high) {
        return glm::clamp(glm::round((level + glm::vec2(low, high)) * 10.0F) / 10.0F, anyHeights.x, anyHeights.y);
    };
    const bool isIsland = landscape.form == Landform::Island;
    const float snowLine = range * (1 - Terrain::blankShare) * landscape.relief * 0.7F;
    const float lowest = isIsland ? beachHeight + 0.3F : -range;
    const float highest = landscape.form == Landform::Mountains ? snowLine : range;
    setRule("layers", "Sand", {{"automatic", isIsland}, {"heights", between(-range, beachHeight)}});
    setRule("layers", "Snow",
            {{"automatic", landscape.form == Landform::Mountains},
             {"heights", between(snowLine, range)},
             {"slope", glm::vec2(0, 48)}});
    if (!landscape.plants)
        return fields;
    for (const auto& [name, cover] :
         {std::pair("Tree", 0.2F), {"Pine", 0.25F}, {"Rock", 0.05F}, {"Bush", 0.2F}, {"Grass", 0.4F}})
        setRule("plants", name,
                {{"cover", cover}, {"heights", between(lowest, highest)}, {"soil", QString("unpainted")}});
    setRule("plants", "Palm", {{"automatic", isIsland}, {"heights", between(0.5F, beachHeight)}});
    return fields;
}

void applyLandscape(Workbench& bench, const EntityId& id, const Landscape& landscape, const Tiles& tiles)
{
    const auto furnish = [&](Transaction& transaction, const LevelTerrain& terrain) {
        const Level& level = bench.document().level();
        const float seaLevel =
            terrain.scenery->settings().base + terrain.scenery->settings().height * Terrain::blankShare;
        const glm::vec3 sea = terrain.toWorld(up * seaLevel);
        transaction.setComponent(
            terrain.id, typeOf<Terrain>().name,
            dressed(level.entities[terrain.id], landscape, sea.y, terrain.scenery->settings().height));
        transaction.setTiles(terrain.id, tiles);
        if (landscape.form == Landform::Island && level.all<Water>().empty())
            transaction.add({{{"name", Text::tr("Sea")}, {"position", sea}}, entityWith<Water>().components});
    };

    const QString text = Text::tr("Generate Terrain");
    if (const auto terrain = findTerrain(bench, id)) {
        TerrainEdit edit(bench, *terrain, text);
        furnish(edit.transaction(), *terrain);
        edit.commit();
    } else if (id.isEmpty()) {
        Transaction transaction(bench.document(), text);
        const LevelTerrain added =
            findTerrain(bench, transaction.add({{{"name", Text::tr("Terrain")}}, entityWith<Terrain>().components}))
                .value();
        GroundedEntities grounded(bench.document().level(), added);
        furnish(transaction, added);
        grounded.follow(bench.document().level(), findTerrain(bench, added.id).value(), transaction);
        transaction.commit();
    }
}

} // namespace

PropertyTable<Landscape> Landscape::table()
{
    using Self = Landscape;
    return PropertyTable<Self>("landscape", {})
        .choice("form", &Self::form, {"island", "hills", "mountains"}, Text::tr("The kind of land."))
        .integer("seed", &Self::seed, {0, 1000000}, Text::tr("The same seed gives the same land."))
        .number("relief", &Self::relief, {0, 1}, Text::tr("How much of the terrain's height it uses."))
        .number("feature_size", &Self::featureSize, {2, 10000, "m"}, Text::tr("The width of a hill."))
        .flag("plants", &Self::plants, Text::tr("Lets the standard plants grow by rule."));
}

Result<Raster<uint16_t>> generateHeights(const Landscape& landscape, const Ground& ground, Progress& progress)
{
    const LandShaper shaper(landscape, ground.scale);
    const float level = ground.scale.metresOf(highestSample * Terrain::blankShare);
    Excerpt<uint16_t> all(ground.heights.area());
    progress.begin(Text::tr("Generating terrain"), all.area.size().y);
    tbb::parallel_for(0, all.area.size().y, [&](int row) {
        for (int column = 0; column < all.width && !progress.isCancelled(); ++column) {
            const glm::vec3 point = ground.scale.pointOf({column, row}, 0);
            all[{column, row}] = ground.scale.heightOf(level + shaper.heightAt({point.x, point.z}));
        }
        progress.advance();
    });
    SKERRY_CHECK(progress.check());
    Raster<uint16_t> heights = ground.heights;
    heights.write(all);
    return heights;
}

void generateTerrain(Workbench& bench, const Landscape& landscape, const std::function<void()>& done)
{
    const auto terrain = currentTerrain(bench);
    const Ground pristine = terrain ? terrain->scenery->pristine() : Ground(tableOf<Terrain>().read({}), nullptr);
    const auto work = [landscape, pristine, before = terrain ? terrain->scenery->sculpted() : pristine](
                          Progress& progress) -> Result<Tiles> {
        Ground ground = before;
        SKERRY_TRY(heights, generateHeights(landscape, ground, progress));
        ground.heights = heights;
        return encodeTiles(ground, before, pristine, heights.tiles(), Packing::Compressed);
    };
    bench.jobs().submit(work,
                        [&bench, landscape, done, id = terrain ? terrain->id : EntityId()](const Result<Tiles>& tiles) {
                            if (tiles)
                                applyLandscape(bench, id, landscape, *tiles);
                            if (tiles && done)
                                done();
                        });
}

} // namespace skerry
