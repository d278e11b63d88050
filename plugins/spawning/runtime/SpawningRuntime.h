#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addSpawningRuntime(RuntimeRegistry& registry);

} // namespace skerry
