#include "plugins/spawning/editor/SpawningEditor.h"

#include "plugins/spawning/editor/SpawnPlot.h"

namespace skerry {

namespace {

class SpawnArea : public Scenery {
public:
    explicit SpawnArea(const glm::mat4& transform) : m_transform(transform) {}

    void draw(Frame& frame) const override
    {
        static const MeshHandle ring = makeRing(48, 0.96F);
        static const MaterialHandle material = makePlainMaterial(Layer::Overlay);
        frame.add(ring, material, {m_transform, {0.6F, 0.2F, 1, 0.6F}});
    }

private:
    glm::mat4 m_transform;
};

std::shared_ptr<const Scenery> makeSpawnArea(const SceneryRequest& request)
{
    return std::make_shared<const SpawnArea>(
        uprightTransform(request.transform[3], 0, request.entity.get<SpawnSource>().radius));
}

} // namespace

void addSpawningEditor(EditorRegistry& registry)
{
    registry.addToPalette(Text::tr("Characters"), Text::tr("Spawn source"), entityWith<SpawnSource>());
    const Fields waves{{"table", QString("kit/horde.spawns.yaml")},
                       {"growth", QString("wave")},
                       {"batch", 4},
                       {"batch_growth", 2.0F},
                       {"interval", 8.0F},
                       {"interval_factor", 0.85F},
                       {"max_alive", 30},
                       {"radius", 8.0F},
                       {"purpose", QString("hunt")}};
    registry.addToPalette(Text::tr("Characters"), Text::tr("Horde"), entityWith<SpawnSource>(waves));
    registry.importers[SpawnTable::kind].place = [](const AssetPath& path, const Asset&) {
        return entityWith<SpawnSource>({{"table", path.text()}});
    };
    registry.previews.insert(typeOf<SpawnSource>().name, [](const Workbench&, const Preview::Edit&) {
        auto* plot = new SpawnPlot;
        return Preview{plot, [plot](const Fields& fields) { plot->setSource(tableOf<SpawnSource>().read(fields)); }};
    });
    registry.markers.insert(typeOf<SpawnSource>().name, makeSpawnArea);
    registry.handles.insert(typeOf<SpawnSource>().name, [](const Entity& entity, const glm::mat4& transform) {
        Guides guides;
        guides.addRadius("radius", transform[3], entity.get<SpawnSource>().radius);
        return guides;
    });
}

} // namespace skerry
