#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addCombatRuntime(RuntimeRegistry& registry);

} // namespace skerry
