#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// The traits of an archetype, or of one that is drawn from a spawn table. Nothing if the asset has none to give.
std::optional<TraitsId> drawTraits(World& world, const AssetPath& archetypeOrTable, const EntityId& source,
                                   const QString& component = {});

/// The `spawn` command: one character on the navmesh near a place, or none if there is no navmesh for it.
void spawnAt(World& world, const Command& command);

} // namespace skerry
