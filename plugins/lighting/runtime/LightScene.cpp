#include "plugins/lighting/runtime/LightScene.h"

#include "runtime/physics/Carrier.h"

#include <unordered_map>

namespace skerry::light {

namespace {

Hash hashOfArray(const auto& values)
{
    return hashBytes(
        {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(std::span(values).size_bytes())});
}

bool isInGame(const Level& level, EntityId id)
{
    for (; !id.isEmpty(); id = level.entities.value(id).parent()) {
        if (!level.entities.value(id).get<Placement>().enabled)
            return false;
    }
    return true;
}

class Gatherer {
public:
    explicit Gatherer(LightScene& scene) : m_scene(scene) {}

    void add(const std::shared_ptr<const Scenery>& scenery, float density)
    {
        const GeometrySource* surface = scenery->surface();
        if (!surface)
            scenery->draw(m_lights);
        else if (const auto ground = std::dynamic_pointer_cast<const LitGround>(scenery))
            addGround(ground, density);
        else if (!dynamic_cast<const CarrierSource*>(surface) && !surface->bounds().isEmpty())
            addDraws(*scenery, density);
    }

    void finish()
    {
        m_scene.daylight = m_lights.lighting;
        for (const PointLight& lamp : m_lights.lights) {
            if (!lamp.isSteady)
                continue;
            m_scene.lamps.push_back(lamp);
            m_scene.occupants.push_back({hashOfLamp(lamp), Bounds{lamp.position, lamp.position}.grown(lamp.reach)});
        }
    }

private:
    void addGround(const std::shared_ptr<const LitGround>& ground, float density)
    {
        const Hash key = hashOf(ground->groundTransform(), ground->groundExtent(), density);
        const std::vector<Occupant> patches = ground->groundPatches();
        m_scene.grounds.push_back({ground, hashOf(patches), key, density});
        for (const Occupant& patch : patches)
            m_scene.occupants.push_back({hashOf(patch.content, key), patch.bounds});
    }

    void addDraws(const Scenery& scenery, float density)
    {
        Frame frame = frameOver(scenery.surface()->bounds());
        scenery.draw(frame);
        for (const Frame::Draw& draw : frame.draws()) {
            const Material& material = *draw.material;
            if (material.layer != Layer::Solid || !material.castsShadow ||
                !std::isnormal(glm::determinant(draw.instance.transform)))
                continue;
            const bool isVoxels = !draw.mesh->details.empty();
            m_scene.hasVoxels = m_scene.hasVoxels || isVoxels;
            const Hash mesh = remembered(draw.mesh, [&] { return hashOfMesh(*draw.mesh); });
            const Hash texture = material.texture
                                     ? remembered(material.texture, [&] { return hashBytes(material.texture->pixels); })
                                     : Hash::None;
            const Hash key = hashOf(mesh, draw.instance.transform, density);
            m_scene.surfaces.push_back({draw, mesh, key, isVoxels ? 0 : density});
            // What glows lights far more than its own surroundings.
            const float reach = 8 * std::sqrt(glm::dot(material.glow, glm::vec3(1)));
            m_scene.occupants.push_back({hashOf(key, texture, material.color, material.glow, material.tiling,
                                                material.doubleSided, draw.instance.tint),
                                         draw.mesh->bounds.transformed(draw.instance.transform).grown(reach)});
        }
    }

    Hash remembered(std::shared_ptr<const void> thing, const std::function<Hash()>& hash)
    {
        Hash& known = m_hashes[std::move(thing)];
        if (known == Hash::None)
            known = hash();
        return known;
    }

    LightScene& m_scene;
    Frame m_lights = frameOver({glm::vec3(0), glm::vec3(1)});
    std::unordered_map<std::shared_ptr<const void>, Hash> m_hashes;
};

} // namespace

LightScene::LightScene(const Level& level, const Stage& stage)
{
    if (const auto all = level.all<LightSettings>(); !all.empty())
        settings = all.front().component;
    Gatherer gatherer(*this);
    for (const auto& [id, entity] : level.entities.asKeyValueRange()) {
        const Stage::Pieces pieces = stage.piecesOf(id);
        if (pieces.isEmpty() || !isInGame(level, id))
            continue;
        for (const auto& scenery : pieces)
            gatherer.add(scenery, entity.get<LightmapSettings>().density);
    }
    gatherer.finish();
    std::ranges::sort(occupants, {}, &Occupant::content);
    conditions = hashOf(settings, daylight.sky, daylight.sun, daylight.towardSun);
    key = hashOf(conditions, occupants);
}

Frame frameOver(const Bounds& bounds)
{
    return {{.position = bounds.center(), .parallelDistance = 4 * glm::length(bounds.size()) + 1}, glm::vec2(512)};
}

Hash hashOfMesh(const Mesh& mesh)
{
    return hashOf(hashOfArray(mesh.vertices), hashOfArray(mesh.indices), mesh.coarser.size());
}

Hash hashOfLamp(const PointLight& lamp)
{
    return hashOf(lamp.position, lamp.color, lamp.reach, lamp.direction, lamp.cone);
}

} // namespace skerry::light
