#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addRulesRuntime(RuntimeRegistry& registry);

} // namespace skerry
