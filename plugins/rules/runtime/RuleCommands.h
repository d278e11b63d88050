#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

/// The commands behind the actions of links, but for those of the runtime and of other plugins.
void addRuleCommands(RuntimeRegistry& registry);

} // namespace skerry
