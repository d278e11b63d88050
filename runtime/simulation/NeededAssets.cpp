#include "runtime/simulation/NeededAssets.h"

#include "runtime/scene/ProjectSettings.h"

namespace skerry {

AssetUses gatherAssets(const Level& level, const RuntimeRegistry& registry, const AssetStore& store,
                       const std::function<void(const AssetUses&)>& load)
{
    AssetUses round = assetsUsedBy(level, registry.components);
    for (const AssetReference& asset : registry.standardAssets)
        round[asset];
    // As they are now: the editor changes them while the store lives.
    const auto project = Project::open(store.project().folder());
    visitAssets(typeOf<ProjectSettings>(), project ? project->settings() : store.project().settings(),
                [&](const AssetReference& asset, const Property&) { round[asset]; });

    AssetUses all;
    while (!round.isEmpty()) {
        if (load)
            load(round);
        all.insert(round);
        const AssetUses loaded = std::exchange(round, {});
        for (const auto& [reference, use] : loaded.asKeyValueRange()) {
            const auto asset = store.find(reference);
            for (const AssetReference& named : asset ? std::span(asset->names) : std::span<const AssetReference>()) {
                if (!all.contains(named) && !round.contains(named))
                    round.insert(named, {use.entity, use.component, use.property, reference.path});
            }
        }
    }
    return all;
}

} // namespace skerry
