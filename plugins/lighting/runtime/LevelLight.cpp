#include "plugins/lighting/runtime/LevelLight.h"

namespace skerry::light {

namespace {

/// One probe would not do for anything larger, such as a sea.
constexpr float largestProbed = 24;

/// Anything taller than a person is lit as its top is, since the middle of a tree lies in its own shade.
constexpr float tallestProbedAtMiddle = 2.6F;

size_t hashOfTransform(const glm::mat4& transform)
{
    return qHashBits(&transform, sizeof transform);
}

Mesh cutMesh(const Mesh& mesh, const Charts::Cut& cut)
{
    Mesh charted{.vertices = {},
                 .skin = {},
                 .indices = cut.indices,
                 .bounds = mesh.bounds,
                 .error = mesh.error,
                 .lightUvs = cut.places};
    for (const uint32_t source : cut.sources)
        charted.vertices.push_back(mesh.vertices[source]);
    return charted;
}

MeshHandle chartedMesh(const Mesh& mesh, const Charts& charts)
{
    auto charted = std::make_shared<Mesh>(cutMesh(mesh, charts.cuts.front()));
    for (size_t level = 0; level < mesh.coarser.size(); ++level)
        charted->coarser.push_back(cutMesh(mesh.coarser[level], charts.cuts[level + 1]));
    return charted;
}

} // namespace

LevelLight::LevelLight(std::shared_ptr<const LightBake> bake, const LightScene& scene, const LevelLight* previous)
    : m_bake(std::move(bake)),
      m_atlas(previous && previous->m_bake == m_bake ? previous->m_atlas
                                                     : std::shared_ptr<const Texture>(m_bake, &m_bake->atlas)),
      m_probes(m_bake->probes, m_bake->probeSpacing), m_replacesShadows(m_bake->key == scene.key && !scene.hasVoxels)
{
    std::map<Hash, const Lightmap*> lightmaps;
    for (const Lightmap& lightmap : m_bake->lightmaps)
        lightmaps.emplace(lightmap.surface, &lightmap);
    const glm::vec2 texel = 1.0F / glm::vec2(m_atlas->size);

    for (const Surface& surface : scene.surfaces) {
        const auto found = lightmaps.find(surface.key);
        if (found == lightmaps.end())
            continue;
        const Charts& charts = m_bake->charts[static_cast<size_t>(found->second->charts)];
        MeshHandle& charted = m_charted[charts.key];
        if (!charted)
            charted = previous && previous->m_charted.contains(charts.key) ? previous->m_charted.at(charts.key)
                                                                           : chartedMesh(*surface.draw.mesh, charts);
        m_sources.insert(surface.draw.mesh.get());
        m_fittings.insert({surface.draw.mesh.get(), hashOfTransform(surface.draw.instance.transform)},
                          {surface.draw.mesh, charted, {texel, glm::vec2(found->second->corner) * texel}});
    }
    for (const GroundSurface& ground : scene.grounds) {
        if (const auto found = lightmaps.find(ground.key); found != lightmaps.end()) {
            const glm::vec2 scale = glm::vec2(found->second->size - 1) / ground.source->groundExtent();
            m_grounds.emplace_back(ground.source->groundTransform(),
                                   glm::vec4(scale * texel, (glm::vec2(found->second->corner) + 0.5F) * texel));
        }
    }
}

DrawLight LevelLight::lightOf(const Frame::Draw& draw, const Bounds& bounds) const
{
    const glm::mat4& transform = draw.instance.transform;
    if (m_sources.contains(draw.mesh.get())) {
        if (const auto found = m_fittings.constFind({draw.mesh.get(), hashOfTransform(transform)});
            found != m_fittings.cend())
            return {DrawLight::Kind::Charts, found->values, &found->charted};
    }
    for (const auto& [ground, values] : m_grounds) {
        if (ground == transform)
            return {DrawLight::Kind::Planar, values};
    }
    const glm::vec3 size = bounds.size();
    if (!draw.mesh->details.empty() || std::max(size.x, size.z) > largestProbed ||
        !draw.material->surfaceShader.isEmpty())
        return {};
    const bool isTall = size.y > tallestProbedAtMiddle && draw.mesh->skin.empty();
    const auto light = m_probes.lightAt(bounds.center() + up * (isTall ? size.y / 2 : 0.1F));
    return light ? DrawLight{DrawLight::Kind::Probe, *light} : DrawLight();
}

bool LevelLight::holds(const PointLight& lamp) const
{
    return lamp.isSteady && std::ranges::binary_search(m_bake->lamps, hashOfLamp(lamp));
}

} // namespace skerry::light
