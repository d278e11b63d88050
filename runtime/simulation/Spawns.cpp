#include "runtime/simulation/Spawns.h"

#include "runtime/navigation/NavMesh.h"
#include "runtime/simulation/Archetype.h"

namespace skerry {

std::optional<TraitsId> drawTraits(World& world, const AssetPath& archetypeOrTable, const EntityId& source,
                                   const QString& component)
{
    AssetPath archetype = archetypeOrTable;
    if (const auto table = world.assets().findTable<SpawnTable>(archetypeOrTable)) {
        const SpawnEntry* entry = world.random().byWeight(table->entries);
        archetype = entry ? entry->archetype : AssetPath();
    }
    if (!world.assets().findTable<Archetype>(archetype))
        return std::nullopt;
    return world.traitsFor({source, component, archetype});
}

void spawnAt(World& world, const Command& command)
{
    const auto traits = drawTraits(world, AssetPath(command.text), command.entity);
    if (!traits)
        return;
    const SizeClass size = world.playable().navMesh->sizeFor(world.traitsOf(*traits).height);
    if (const auto spot = world.paths(size).nearestPoint(command.position, {2, 1.5F, 2}))
        world.addActor(*traits, *spot, world.random().between(-pi, pi));
}

} // namespace skerry
