#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addBlockoutRuntime(RuntimeRegistry& registry);

} // namespace skerry
