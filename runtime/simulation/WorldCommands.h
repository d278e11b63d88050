#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

/// The runtime's own commands; docs/formats.md lists them.
void addWorldCommands(RuntimeRegistry& registry);

/// Replaces the set fields of one component of an entity while the game runs. The empty component is the placement.
Command tuneCommand(const EntityId& entity, const ComponentType& component, const Fields& fields);

} // namespace skerry
