#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addLightingRuntime(RuntimeRegistry& registry);

} // namespace skerry
