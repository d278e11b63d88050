#pragma once

#include "plugins/rules/runtime/Link.h"

// Which events and actions go with which entities.

namespace skerry {

bool canEmit(const Entity& entity, LinkEvent event);
bool canReceive(const Entity& entity, LinkAction action);

/// The link that a designer most likely means between two entities. Nothing if the first has no events.
std::optional<Fields> likeliestLink(const Level& level, const EntityId& from, const EntityId& to);

} // namespace skerry
