#pragma once

#include "runtime/scene/AssetStore.h"
#include "runtime/simulation/LookTraits.h"

namespace skerry {

/// Whether a component or a table asset describes a character.
bool hasLook(const ComponentType& type);

/// From the set fields of such a table, with all that they leave to defaults and to an archetype.
LookTraits lookOf(const ComponentType& type, const Fields& fields, const AssetStore& assets);

/// The value of `clips` that gives one action a clip. An empty name leaves it to the guess.
Rows withClip(const LookTraits& look, Motion action, const QString& clip);

/// The value of `clip_events` that gives one action these events.
Rows withEvents(const LookTraits& look, Motion action, const std::vector<ClipEvent>& events);

} // namespace skerry
