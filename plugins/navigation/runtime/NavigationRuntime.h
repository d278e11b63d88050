#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addNavigationRuntime(RuntimeRegistry& registry);

} // namespace skerry
