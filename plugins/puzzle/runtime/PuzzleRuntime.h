#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addPuzzleRuntime(RuntimeRegistry& registry);

} // namespace skerry
