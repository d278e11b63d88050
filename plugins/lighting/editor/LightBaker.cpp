#include "plugins/lighting/editor/LightBaker.h"

#include "plugins/lighting/editor/AtlasLayout.h"
#include "plugins/lighting/editor/Denoising.h"

#include <tbb/parallel_for.h>

namespace skerry::light {

namespace {

glm::u8vec4* texelsIn(Texture& atlas)
{
    return reinterpret_cast<glm::u8vec4*>(atlas.pixels.data());
}

void addPlants(const LitGround& ground, std::vector<Surface>& casters)
{
    Frame frame = frameOver({});
    ground.drawStanding(frame);
    std::map<const Mesh*, Hash> hashes;
    for (const Frame::Draw& draw : frame.draws()) {
        const auto [known, isNew] = hashes.try_emplace(draw.mesh.get());
        if (isNew)
            known->second = hashOfMesh(*draw.mesh);
        if (std::isnormal(glm::determinant(draw.instance.transform)))
            casters.push_back({draw, known->second});
    }
}

Bounds boundsOf(const Frame::Draw& draw)
{
    return draw.mesh->bounds.transformed(draw.instance.transform);
}

} // namespace

int samplesFor(BakeQuality quality)
{
    return std::array{4, 16, 64, 256}.at(static_cast<size_t>(quality));
}

Result<std::unique_ptr<LightBaker>> LightBaker::begin(const LightScene& scene, BakeQuality quality,
                                                      const LightBake* earlier, MeshTrees& trees, Progress& progress)
{
    progress.begin(Text::tr("Making charts"), 0);
    SKERRY_TRY(layout, layOutAtlas(scene, quality, earlier, progress));
    const bool fits = earlier && earlier->quality >= quality && earlier->densityShare == layout.densityShare &&
                      earlier->probeSpacing == layout.probeSpacing;
    const Changes changes(scene, fits ? earlier : nullptr);
    if (changes.isEverywhere())
        earlier = nullptr;
    std::unique_ptr<LightBaker> baker(new LightBaker(std::move(layout), changes, earlier));
    baker->prepare(scene, earlier, trees, progress);
    SKERRY_CHECK(progress.check());
    return baker;
}

LightBaker::LightBaker(LightBake layout, Changes changes, const LightBake* earlier)
    : m_bake(std::move(layout)), m_changes(std::move(changes)),
      m_probes(m_bake.probeSpacing, earlier ? earlier->probes : std::vector<Probe>(), m_changes),
      m_sheets(m_bake.lightmaps.size()), m_isKept(m_sheets.size())
{
    for (const Lightmap& lightmap : earlier ? std::span(earlier->lightmaps) : std::span<const Lightmap>())
        m_earlierLightmaps.emplace(lightmap.surface, &lightmap);
}

void LightBaker::prepare(const LightScene& scene, const LightBake* earlier, MeshTrees& trees, const Progress& progress)
{
    m_bake.atlas.pixels.detach();
    std::vector<Surface> casters = scene.surfaces;
    for (size_t i = 0; i < scene.grounds.size(); ++i) {
        const LitGround& ground = *scene.grounds[i].source;
        const auto grid = std::make_shared<const LitGround::Lattice>(ground.groundGrid());
        const Frame::Draw draw{{grid, &grid->mesh}, std::make_shared<const Material>(), {ground.groundTransform()}};
        if (!grid->mesh.indices.empty())
            casters.push_back({draw, scene.grounds[i].content});
        addPlants(ground, casters);
        keepOrTrace(i, earlier, boundsOf(draw),
                    [&] { return texelsOf(*grid, draw.instance.transform, m_bake.lightmaps[i].size); });
    }
    std::vector<const Frame::Draw*> charted;
    for (const Surface& surface : scene.surfaces) {
        if (surface.density > 0)
            charted.push_back(&surface.draw);
    }
    tbb::parallel_for(size_t{0}, charted.size(), [&](size_t i) {
        const size_t lightmap = scene.grounds.size() + i;
        const Frame::Draw& draw = *charted[i];
        if (!progress.isCancelled())
            keepOrTrace(lightmap, earlier, boundsOf(draw), [&] {
                return texelsOf(*draw.mesh, draw.instance.transform, m_bake.charts[m_bake.lightmaps[lightmap].charts]);
            });
    });
    m_earlierLightmaps.clear();
    if (progress.isCancelled())
        return;

    for (const TracedSheet& sheet : m_sheets) {
        m_probes.cover(sheet);
        m_texelsTraced += static_cast<int>(std::ranges::count(sheet.texels, true, &Texel::isUsed));
    }
    for (const Surface& caster : casters) {
        if (const Bounds bounds = boundsOf(caster.draw); caster.density <= 0 && m_changes.touch(bounds))
            m_probes.cover(bounds.center() + up * (bounds.size().y / 2));
    }
    m_bake.texels = earlier ? earlier->texels : m_texelsTraced;
    m_tracer.emplace(scene, std::move(casters), trees);
    tbb::parallel_for(size_t{0}, m_sheets.size(), [&](size_t i) { m_sheets[i].link(m_tracer->rays(), progress); });
}

void LightBaker::keepOrTrace(size_t lightmap, const LightBake* earlier, const Bounds& bounds,
                             const std::function<TexelSheet()>& texels)
{
    const Lightmap& place = m_bake.lightmaps[lightmap];
    const auto before = m_earlierLightmaps.find(place.surface);
    const bool isKept = before != m_earlierLightmaps.end() && before->second->size == place.size;
    m_isKept[lightmap] = isKept ? 1 : 0;
    for (int row = 0; isKept && row < place.size.y; ++row) {
        const glm::ivec2 from = before->second->corner;
        std::memcpy(texelsIn(m_bake.atlas) + (place.corner.y + row) * m_bake.atlas.size.x + place.corner.x,
                    earlier->atlas.pixels.constData() + 4 * ((from.y + row) * earlier->atlas.size.x + from.x),
                    sizeof(glm::u8vec4) * place.size.x);
    }
    if (isKept && !m_changes.touch(bounds))
        return;
    TracedSheet& sheet = m_sheets[lightmap] = {texels(), static_cast<uint64_t>(place.surface)};
    tbb::parallel_for(0, isKept ? sheet.size.y : 0, [&](int row) {
        for (Texel& texel : std::span(sheet.texels).subspan(row * sheet.size.x, sheet.size.x))
            texel.isUsed = texel.isUsed && m_changes.touch({texel.position, texel.position});
    });
}

Result<std::shared_ptr<const LightBake>> LightBaker::refine(BakeQuality quality, Progress& progress)
{
    const int samples = samplesFor(quality);
    int rows = 0;
    for (const TracedSheet& sheet : m_sheets)
        rows += sheet.size.y;
    progress.begin(Text::tr("Tracing light"), rows);
    glm::u8vec4* atlas = texelsIn(m_bake.atlas);
    tbb::parallel_for(size_t{0}, m_sheets.size(), [&](size_t i) {
        m_sheets[i].traceSun(*m_tracer, std::min(2 * samples, 128), progress);
        m_sheets[i].traceAmbient(*m_tracer, samples, progress);
        if (!progress.isCancelled())
            paint(i, atlas);
    });
    m_probes.trace(*m_tracer, std::max(2, samples / 2), progress);
    SKERRY_CHECK(progress.check());
    m_bake.quality = quality;
    m_bake.probes = m_probes.probes();
    return std::make_shared<const LightBake>(m_bake);
}

void LightBaker::paint(size_t lightmap, glm::u8vec4* atlas) const
{
    const TracedSheet& sheet = m_sheets[lightmap];
    const Lightmap& place = m_bake.lightmaps[lightmap];
    LightImage image = denoise(sheet);
    if (place.charts >= 0 && !image.empty())
        stitch(image, sheet, m_bake.charts[place.charts]);
    tbb::parallel_for(0, sheet.size.y, [&](int y) {
        for (int x = 0; x < sheet.size.x; ++x) {
            if (const int index = y * sheet.size.x + x; sheet.texels[index].isUsed || m_isKept[lightmap] == 0)
                atlas[(place.corner.y + y) * m_bake.atlas.size.x + place.corner.x + x] = encodeLight(image[index]);
        }
    });
}

} // namespace skerry::light
