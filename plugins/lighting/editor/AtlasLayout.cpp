#include "plugins/lighting/editor/AtlasLayout.h"

#include "plugins/lighting/editor/Charting.h"
#include "plugins/lighting/editor/Packing.h"

#include <tbb/parallel_for.h>

namespace skerry::light {

namespace {

glm::vec3 scaleOf(const glm::mat4& transform)
{
    return {glm::length(glm::vec3(transform[0])), glm::length(glm::vec3(transform[1])),
            glm::length(glm::vec3(transform[2]))};
}

/// Instances of about the same scale share their charts, and so a mesh and a draw call.
glm::vec3 roundedScale(const glm::mat4& transform)
{
    return glm::exp2(glm::round(glm::log2(scaleOf(transform)) * 2.0F) / 2.0F);
}

/// False if some mesh has too many pieces.
bool chart(LightBake& bake, const LightScene& scene, float density, const LightBake* earlier, const Progress& progress)
{
    std::map<Hash, int> numbers;
    std::vector<std::pair<const Mesh*, glm::vec3>> wanted;
    for (const Surface& surface : scene.surfaces) {
        if (surface.density <= 0)
            continue;
        const glm::vec3 scale = roundedScale(surface.draw.instance.transform) * (density * surface.density);
        const auto [entry, isNew] = numbers.emplace(hashOf(surface.mesh, scale), static_cast<int>(wanted.size()));
        if (isNew) {
            wanted.emplace_back(surface.draw.mesh.get(), scale);
            bake.charts.emplace_back().key = entry->first;
        }
        bake.lightmaps.push_back({surface.key, entry->second});
    }
    for (const Charts& known : earlier ? std::span(earlier->charts) : std::span<const Charts>()) {
        if (const auto found = numbers.find(known.key); found != numbers.end())
            bake.charts[found->second] = known;
    }
    tbb::parallel_for(size_t{0}, wanted.size(), [&](size_t i) {
        Charts& charts = bake.charts[i];
        if (auto made = charts.cuts.empty() && !progress.isCancelled() ? makeCharts(*wanted[i].first, wanted[i].second)
                                                                       : std::nullopt) {
            made->key = charts.key;
            charts = *std::move(made);
        }
    });
    for (Lightmap& lightmap : bake.lightmaps) {
        if (lightmap.charts >= 0)
            lightmap.size = bake.charts[lightmap.charts].size;
    }
    return std::ranges::none_of(bake.charts, [](const Charts& charts) { return charts.cuts.empty(); });
}

} // namespace

Result<LightBake> layOutAtlas(const LightScene& scene, BakeQuality quality, const LightBake* earlier,
                              const Progress& progress)
{
    const float coarseness = quality == BakeQuality::Preview ? 3 : 1;
    for (int halvings = 0; halvings < 6; ++halvings) {
        LightBake bake;
        bake.densityShare = std::exp2(static_cast<float>(-halvings));
        const float density = scene.settings.texelDensity * bake.densityShare / coarseness;
        for (const GroundSurface& ground : scene.grounds) {
            const glm::vec3 scale = scaleOf(ground.source->groundTransform());
            const glm::vec2 texels =
                ground.source->groundExtent() * glm::vec2(scale.x, scale.z) * (density * ground.density);
            bake.lightmaps.push_back(
                {ground.key, -1, {}, glm::clamp(glm::ceil(texels) + 1.0F, 2.0F, widestLightmap / coarseness)});
        }
        const bool isCharted = chart(bake, scene, density, earlier, progress);
        SKERRY_CHECK(progress.check());
        if (!isCharted)
            return Error{Text::tr(
                "A model has too many pieces for a lightmap. Give it a 'lightmap' component with a density of 0.")};

        std::vector<glm::ivec2> sizes;
        std::ranges::transform(bake.lightmaps, std::back_inserter(sizes), &Lightmap::size);
        const auto packing = pack(sizes, widestAtlas);
        if (!packing)
            continue;
        for (size_t i = 0; i < sizes.size(); ++i)
            bake.lightmaps[i].corner = packing->corners[i];
        bake.atlas = {
            packing->size, QByteArray(qsizetype{4} * packing->size.x * packing->size.y, 0), {Wrap::Clamp, Wrap::Clamp}};
        bake.key = scene.key;
        bake.conditions = scene.conditions;
        bake.occupants = scene.occupants;
        bake.probeSpacing = scene.settings.probeSpacing * coarseness;
        std::ranges::transform(scene.lamps, std::back_inserter(bake.lamps), hashOfLamp);
        std::ranges::sort(bake.lamps);
        return bake;
    }
    return Error{Text::tr(
        "The level has too many models for lightmaps. Give small ones a 'lightmap' component with a density of 0.")};
}

} // namespace skerry::light
