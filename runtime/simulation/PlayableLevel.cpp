#include "runtime/simulation/PlayableLevel.h"

#include "runtime/navigation/NavMesh.h"
#include "runtime/navigation/NavPlan.h"
#include "runtime/scene/CacheFile.h"
#include "runtime/simulation/Archetype.h"
#include "runtime/simulation/NeededAssets.h"

namespace skerry {

QString navMeshCacheName(const QString& levelName, Hash key)
{
    return "navmesh/" + levelName + '/' + toHex(key);
}

Result<PlayableLevel> loadBakedLevel(const Project& project, const QString& levelName, const RuntimeRegistry& registry)
{
    SKERRY_TRY(name, project.findLevel(levelName));
    SKERRY_TRY(file, LevelFile::load(project.levelPath(name), registry.components));
    SKERRY_CHECK(firstError(file.warnings()));
    const Level level = withPlayer(file.level());

    const auto assets = std::make_shared<AssetStore>(project, registry.assetKinds);
    const AssetUses uses = gatherAssets(level, registry, *assets, [&](const AssetUses& round) {
        for (const AssetReference& asset : round.keys()) {
            if (const auto imported = assets->readFresh(asset))
                static_cast<void>(assets->add(asset, *imported));
        }
    });
    for (const auto& [asset, use] : uses.asKeyValueRange()) {
        if (!assets->find(asset)) {
            return file.errorAt(
                Text::tr("'%1' is missing, changed, or not imported yet. Run 'skerry bake'.").arg(asset.path.text()),
                use.entity, use.component, use.property);
        }
    }

    const Stage stage(level, registry.scenery, *assets);
    auto tiles = readCached<NavTiles>(
        project.cachePath(navMeshCacheName(name, navPlanOf(withArchetypes(level, *assets), stage).key)));
    if (!tiles)
        return Error{Text::tr("The navmesh is stale. Run 'skerry bake'."), file.path()};
    SKERRY_TRY(navMesh, NavMesh::link(std::move(*tiles)));
    PlayableLevel playable{name, level, stage, navMesh, assets};
    for (const auto& load : registry.bakeLoaders)
        load(playable);
    return playable;
}

} // namespace skerry
