#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addParticlesRuntime(RuntimeRegistry& registry);

} // namespace skerry
