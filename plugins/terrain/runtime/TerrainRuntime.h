#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addTerrainRuntime(RuntimeRegistry& registry);

} // namespace skerry
