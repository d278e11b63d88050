#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addAnimationRuntime(RuntimeRegistry& registry);

} // namespace skerry
