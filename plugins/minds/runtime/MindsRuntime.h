#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addMindsRuntime(RuntimeRegistry& registry);

} // namespace skerry
